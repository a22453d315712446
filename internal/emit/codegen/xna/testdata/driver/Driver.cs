// Loads every asset under a folder and prints it. An object that has been printed appears again as its number.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

internal static partial class Driver
{
    private static readonly List<object> Seen = new();

    static partial void Before();
    static partial void After(ContentManager content);

    private static void Main(string[] args)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        var content = new ContentManager(args[0]);
        Before();
        foreach (string file in Directory.GetFiles(args[0], "*.xnb", SearchOption.AllDirectories).OrderBy(file => file, StringComparer.Ordinal))
        {
            string name = Path.GetRelativePath(args[0], file)[..^4].Replace('\\', '/');
            Seen.Clear();
            Console.Write($"{name} = {Show(content.Load<object>(name))}\n");
        }
        After(content);
    }

    internal static string DescribeTexture(string name, BinaryReader input)
    {
        string text = $"{name} format {input.ReadInt32()}, {input.ReadInt32()}x{input.ReadInt32()}, {input.ReadInt32()} level";
        return $"{text}, {input.ReadBytes(input.ReadInt32()).Length} bytes";
    }

    private static string Show(object? value) => value switch
    {
        null => "null",
        string text => '"' + text + '"',
        DateTime moment => moment.ToString("o"),
        IFormattable number => number.ToString(null, CultureInfo.InvariantCulture),
        bool or char => value.ToString()!,
        Color color => $"rgba({color.R}, {color.G}, {color.B}, {color.A})",
        Texture2D texture => $"texture({texture.Name})",
        ValueType => "(" + string.Join(", ", value.GetType().GetFields().Where(field => !field.IsStatic).Select(field => Show(field.GetValue(value)))) + ")",
        _ when Seen.FindIndex(other => ReferenceEquals(other, value)) is >= 0 and var number => "@" + number,
        _ => ShowNew(value),
    };

    private static string ShowNew(object value)
    {
        int number = Seen.Count;
        Seen.Add(value);
        static string Join(IEnumerable<string> parts) => string.Join(", ", parts);
        return value switch
        {
            IDictionary map => "{" + Join(map.Keys.Cast<object>().Select(key => $"{Show(key)}: {Show(map[key])}")) + "}",
            IEnumerable items => (value is Array ? "array[" : "[") + Join(items.Cast<object>().Select(Show)) + "]",
            _ => $"{value.GetType().FullName}@{number}{{{Join(MembersOf(value))}}}",
        };
    }

    private static IEnumerable<string> MembersOf(object value) =>
        value.GetType().GetProperties().Select(member => $"{member.Name}: {Show(member.GetValue(value))}")
            .Concat(value.GetType().GetFields().Select(member => $"{member.Name}: {Show(member.GetValue(value))}"));
}
