import constants.*;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class NamedKeys {
    public static void main(String[] args) {
        Tables tables = Tables.open(Check.folder(args[0]));
        print(Stream.of(
            ItemKeys.Gold, ItemKeys.healthPotion, ItemKeys.class_, ItemKeys._2ndKey, ItemKeys.\u91D1\u5E01,
            ItemKeys.ItemKeys, ItemKeys.ToString, ItemKeys.end, ItemKeys.__proto__, ItemKeys.Lowest
        ).map(key -> tables.getItem().get(key).getPrice()));
        print(Stream.of(SceneKeys.MainMenu, SceneKeys.sayHiX).map(key -> tables.getScene().get(key).getPrice()));
        print(Stream.of(
            tables.getAccount().get(AccountKeys.Highest).getPrice(), tables.getDebt().get(DebtKeys.Lowest).getPrice()));
        print(Stream.of(SpellKeys.Burn, SpellKeys.Freeze).map(key -> tables.getSpell().get(key).getPrice()));
        Check.equal(UnnamedKeys.class.getFields().length, 0);
        switch (tables.getItem().at(0).getID()) {
            case ItemKeys.Gold:
                break;
            default:
                throw new AssertionError("a named key does not serve as a case");
        }
    }

    private static void print(Stream<Integer> prices) {
        System.out.println(prices.map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
