using System.IO;
using GameData;

internal sealed class Data
{
    private readonly Tables tables;

    public Data(string folder) => tables = new Tables(name => File.ReadAllBytes(Path.Combine(folder, name + ".bytes")));

    public ItemTable Item => tables.Item;
    public SceneTable Scene => tables.Scene;
    public AccountTable Account => tables.Account;
    public DebtTable Debt => tables.Debt;
    public SpellTable Spell => tables.Spell;
}
