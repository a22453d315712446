using GameData;
using Microsoft.Xna.Framework.Content;

internal sealed class Data
{
    private readonly ContentManager content;

    public Data(string folder) => content = new ContentManager(folder);

    public ItemTable Item => content.Load<ItemTable>("Item");
    public SceneTable Scene => content.Load<SceneTable>("Scene");
    public AccountTable Account => content.Load<AccountTable>("Account");
    public DebtTable Debt => content.Load<DebtTable>("Debt");
    public SpellTable Spell => content.Load<SpellTable>("Spell");
}

internal static class Driver
{
    // The stand-in for the framework calls this.
    internal static string DescribeTexture(string name, System.IO.BinaryReader input) => name;
}
