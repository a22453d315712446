using System;
using System.IO;
using System.Numerics;

public static class Conversions
{
    public static Vector2 NewVector2(cfg.Vec2 v) => new Vector2(v.X, v.Y);
}

public static class Program
{
    public static void Main(string[] args)
    {
        var tables = new cfg.Tables(name => File.ReadAllBytes(Path.Combine(args[0], name + ".bytes")));
        var hero = tables.TbHero.Get(1);
        var sword = (cfg.Sword)hero.FirstGearRef.Value;
        Console.WriteLine($"{hero.SpawnPoint.Length()} {sword.AttackPower} {tables.TbHero.Get(2).FirstGear}");
    }
}
