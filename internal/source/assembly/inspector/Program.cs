// Describes the classes of a game's assembly as JSON. The Go package that embeds this has the same model.
// The argument is the assembly. Standard input names, one to a line, the classes whose initial values are wanted.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;

internal static class Program
{
    private static void Main(string[] arguments)
    {
        Console.SetOut(TextWriter.Null); // a game's constructor may print
        var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        string[] wanted = input.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries);
        object report;
        try
        {
            report = Describe(new Game(arguments[0]), wanted);
        }
        catch (Exception error)
        {
            report = new { Problem = Game.Explain(error) };
        }
        using (Stream output = Console.OpenStandardOutput())
            output.Write(JsonSerializer.SerializeToUtf8Bytes(report));
        Environment.Exit(0); // whatever threads it has started
    }

    private static object Describe(Game game, string[] wanted)
    {
        var classes = new Classes(game);
        foreach (Type type in game.Types.Where(type => !type.ContainsGenericParameters))
            classes.Add(type);
        var defaults = new Dictionary<string, Dictionary<string, string?>>();
        foreach (string name in wanted.Distinct())
        {
            if ((classes.Find(name) ?? game.Find(name)) is not { } type)
                continue;
            classes.Add(type);
            if (game.Owns(type))
                defaults[Names.Of(type)] = Defaults.Of(type);
        }
        return new { game.Name, Classes = classes.DescribeAll(), Defaults = defaults, game.Files, game.Missing };
    }
}
