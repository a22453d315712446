using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

/// <summary>Spells types as XnaContent does: <c>Library.Entry[System.Int32][]</c>.</summary>
internal static class Names
{
    public static string Of(Type type)
    {
        if (type.IsArray)
            return Of(type.GetElementType()!) + "[" + new string(',', type.GetArrayRank() - 1) + "]";
        if (!type.IsGenericType)
            return type.FullName ?? type.Name;
        string name = Regex.Replace(type.GetGenericTypeDefinition().FullName!, @"`\d+", "");
        return name + "[" + string.Join(",", type.GetGenericArguments().Select(Of)) + "]";
    }

    public static Type Parse(string name, Func<string, Type> find)
    {
        if (name.EndsWith("[]"))
            return Parse(name[..^2], find).MakeArrayType();
        int bracket = name.IndexOf('[');
        if (bracket < 0)
            return find(name);
        Type[] arguments = Split(name[(bracket + 1)..^1]).Select(argument => Parse(argument, find)).ToArray();
        return find(name[..bracket] + "`" + arguments.Length).MakeGenericType(arguments);
    }

    private static IEnumerable<string> Split(string arguments)
    {
        int depth = 0;
        int start = 0;
        for (int i = 0; i < arguments.Length; i++)
        {
            depth += arguments[i] switch { '[' => 1, ']' => -1, _ => 0 };
            if (depth == 0 && arguments[i] == ',')
            {
                yield return arguments[start..i];
                start = i + 1;
            }
        }
        yield return arguments[start..];
    }
}
