import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import locales.*;
import sheetpack.PackException;
import sheetpack.PackListing;
import sheetpack.PackLoader;
import sheetpack.PackManifest;

final class Locales {
    public static void main(String[] args) throws IOException {
        PackLoader own = Check.folder(args[0]);
        PackLoader other = Check.folder(args[2]);
        List<String> loaded = new ArrayList<>();
        Tables first = Tables.open(name -> {
            loaded.add(name);
            return own.load(name);
        });
        for (String locale : Tables.LOCALES) {
            Tables tables = first.withLocale(locale.toUpperCase(Locale.ROOT).replace('-', '_'));
            Check.equal(tables.withLocale(first.getLocale()), first);
            Check.equal(tables.getText("absent"), null);
            tables.getLevels().at(0);
            System.out.print(tables.getLocale() + ": ");
            for (ItemsRow item : tables.getItems()) {
                System.out.print(spell(item) + "; ");
            }
            System.out.println(tables.getShops().get(1).getSells().getRow().getName() + "; " + tables.getText("start"));
        }
        Collections.sort(loaded);
        System.out.println(String.join(" ", loaded));

        String bundled = Tables.openBundle(Check.file(args[1])).withLocale("ja").getItems().at(0).getName();
        Tables mixed = Tables.openWithoutManifest(name -> (name.equals("Items.en") ? other : own).load(name));
        System.out.printf("bundle %b, unknown locale %b, other build %b%n",
            bundled.equals(first.withLocale("ja").getItems().at(0).getName()),
            Check.thrown(IllegalArgumentException.class, () -> first.withLocale("fr")).getMessage().contains("fr"),
            Check.thrown(PackException.class, mixed::openAll).getReason() == PackException.Reason.OTHER_BUILD);

        PackManifest older = PackManifest.read(other.load(PackManifest.NAME));
        List<PackListing> changed = PackManifest.read(own.load(PackManifest.NAME)).changedSince(older);
        System.out.printf("%s, %b %b%n", changed.stream().map(PackListing::getName).collect(Collectors.joining(" ")),
            changed.get(0).matches(own.load("Items")), changed.get(0).matches(other.load("Items")));
    }

    private static String spell(ItemsRow item) {
        List<String> said = new ArrayList<>();
        for (Step step : item.getSteps()) {
            said.add(step.getSay());
            if (step instanceof Choice) {
                said.addAll(((Choice) step).getAnswers().values());
            }
        }
        return String.format("%s [%s] %s [%s] %s", item.getName(), String.join(" ", item.getHints()),
            item.getMotto() == null ? "-" : item.getMotto(), String.join(" ", said), item.getTitle());
    }
}
