using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.Encodings.Web;
using System.Text.Json;

/// <summary>Finds what a constructor leaves in each member, as the text of a default= tag.</summary>
internal static class Defaults
{
    private const int Deepest = 8;

    private static readonly JsonSerializerOptions Plain =
        new() { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };

    /// <summary>Leaves out a member whose value cannot be told.</summary>
    public static Dictionary<string, string?> Of(Type type)
    {
        var defaults = new Dictionary<string, string?>();
        if (Create(type) is not { } first || Create(type) is not { } second)
            return defaults;
        foreach (Member member in Member.WithInherited(type).Where(member => member.InDocuments || member.Stored))
        {
            try
            {
                string? TextIn(object instance) => member.IsKeptByNull ? null : Text(member.ValueIn(instance));
                string? text = TextIn(first);
                if (text == TextIn(second)) // not a counter or a random number
                    defaults[member.Name] = text;
            }
            catch (Exception) // the getter needs a running game, or the value has no text
            {
            }
        }
        return defaults;
    }

    private static object? Create(Type type)
    {
        try
        {
            return Activator.CreateInstance(type, nonPublic: true);
        }
        catch (Exception) // it is abstract, or needs a running game
        {
            return null;
        }
    }

    private static string? Text(object? value) => Tree(value, 0) switch
    {
        null => null,
        string text => text,
        Array { Length: 0 } or ICollection { Count: 0 } => "",
        var tree => JsonSerializer.Serialize(tree, Plain),
    };

    private static object? Tree(object? value, int depth)
    {
        object? Inner(object? part) => depth < Deepest ? Tree(part, depth + 1) : throw new NotSupportedException();
        return value switch
        {
            null or string or bool => value,
            char letter => letter.ToString(),
            Enum member => member.ToString().Replace(", ", "|"),
            TimeSpan span when span.Ticks % TimeSpan.TicksPerMillisecond != 0 => throw new NotSupportedException(),
            TimeSpan span => span.TotalMilliseconds.ToString("0", CultureInfo.InvariantCulture) + "ms",
            DateTime moment => moment.ToString("yyyy-MM-ddTHH:mm:ss.FFF", CultureInfo.InvariantCulture),
            float number when !float.IsFinite(number) => number.ToString(CultureInfo.InvariantCulture),
            double number when !double.IsFinite(number) => number.ToString(CultureInfo.InvariantCulture),
            IConvertible number => number,
            IDictionary map => map.Keys.Cast<object>().ToDictionary(key => Text(key)!, key => Inner(map[key])),
            IEnumerable items => items.Cast<object>().Select(Inner).ToArray(),
            _ when value.GetType().FullName == Game.Framework + ".Color" => Hexadecimal(value),
            _ when value.GetType().Namespace == Game.Framework => FieldsOf(value).Select(Inner).ToArray(),
            _ => Member.WithInherited(value.GetType())
                .Where(member => member.InDocuments)
                .ToDictionary(member => member.Name, member => Inner(member.ValueIn(value))),
        };
    }

    private static string Hexadecimal(object color)
    {
        List<Member> channels = Member.Of(color.GetType());
        object? Channel(char letter) => channels.First(each => each.Name == $"{letter}").ValueIn(color);
        return "#" + string.Concat("RGBA".Select(letter => $"{Channel(letter):X2}"));
    }

    private static IEnumerable<object?> FieldsOf(object value) =>
        value.GetType().GetFields(BindingFlags.Public | BindingFlags.Instance).Select(field => field.GetValue(value));
}
