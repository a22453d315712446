using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;

/// <summary>Runs one check, named by the second argument, on the builds in the folder named by the first.</summary>
static class Program
{
    static string root = "";

    static void Main(string[] arguments)
    {
        root = arguments[0];
        switch (arguments[1])
        {
            case "dump": Console.Write(Dump.Tables(Open(arguments[2]))); break;
            case "lookups": Console.Write(BruteForce.CheckAll(Open(arguments[2]))); break;
            default: typeof(Checks).GetMethod(arguments[1])!.Invoke(null, null); break;
        }
    }

    public static Func<string, byte[]> Loader(string target) => name => File.ReadAllBytes(Path.Combine(root, target, "data", name + ".bytes"));

    /// <summary>A target is named for its namespace.</summary>
    static object Open(string target) => Activator.CreateInstance(Type.GetType(target == "Global" ? "Tables" : target + ".Tables", true)!, Loader(target))!;

    public static PropertyInfo[] Properties(object value) =>
        value.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance).OrderBy(property => property.MetadataToken).ToArray();

    public static (string Name, object Table)[] TablesOf(object tables) => Properties(tables)
        .Where(property => property.Name != "DataVersion").Select(property => (property.Name, property.GetValue(tables)!)).ToArray();

    public static object[] RowsOf(object table) => table is IEnumerable rows ? rows.Cast<object>().ToArray() : new[] { table };
}

static class Expect
{
    public static void True(bool condition, string what)
    {
        if (!condition) throw new Exception("not true: " + what);
    }

    public static void Equal<T>(T got, T want) => True(Equals(got, want), $"{got} equals {want}");

    public static T Throws<T>(Func<object?> action, params string[] mentions) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            foreach (string mention in mentions) True(thrown.Message.Contains(mention), $"'{thrown.Message}' mentions {mention}");
            return thrown;
        }
        throw new Exception($"no {typeof(T).Name} about {string.Join(", ", mentions)}");
    }
}
