using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text.Json;

/// <summary>An assembly, with those of the game's own that it refers to.</summary>
internal sealed class Game
{
    public const string Framework = "Microsoft.Xna.Framework";

    private readonly AssemblyLoadContext context = new("game");
    private readonly List<Assembly> assemblies = new();
    private readonly string path;

    public Game(string path)
    {
        this.path = Path.GetFullPath(path);
        context.Resolving += (_, name) => Resolve(name.Name!);
        Assembly main = Load(this.path);
        Name = main.GetName().Name!;
        Include(main);
    }

    public string Name { get; }
    public List<Type> Types { get; } = new();
    public List<string> Files { get; } = new();
    /// <summary>The assemblies that were needed and not found.</summary>
    public SortedSet<string> Missing { get; } = new();

    public bool Owns(Type type) =>
        assemblies.Contains(type.Assembly) && !(type.Namespace + ".").StartsWith(Framework + ".");

    public static bool IsForFna(Assembly assembly) =>
        assembly.GetReferencedAssemblies().Any(reference => reference.Name == "FNA");

    public static string Explain(Exception error) => error.GetBaseException().Message.Trim();

    /// <summary>Looks up a name as <see cref="Names.Of"/> spells it.</summary>
    public Type? Find(string name)
    {
        try
        {
            return Names.Parse(name, FindDefinition);
        }
        catch (Exception) // no such type, or its arguments do not fit
        {
            return null;
        }
    }

    private Type FindDefinition(string name) =>
        context.Assemblies.Append(typeof(object).Assembly)
            .Select(assembly => assembly.GetType(name))
            .First(type => type != null)!;

    private Assembly Load(string file)
    {
        Files.Add(file);
        return context.LoadFromStream(new MemoryStream(File.ReadAllBytes(file))); // so that the file is not locked
    }

    private void Include(Assembly assembly)
    {
        if (assemblies.Contains(assembly))
            return;
        assemblies.Add(assembly);
        foreach (AssemblyName reference in assembly.GetReferencedAssemblies())
        {
            if (!IsPlatform(reference.Name!) && Beside(reference.Name!) != null)
                Include(context.LoadFromAssemblyName(reference));
        }
        Types.AddRange(LoadableTypes(assembly).Where(type => Owns(type) && !type.FullName!.Contains('<')));
    }

    private static bool IsPlatform(string assembly) =>
        assembly.Split('.')[0] is "System" or "Microsoft" or "mscorlib" or "netstandard" or "FNA"
        || assembly == "MonoGame.Framework";

    private static IEnumerable<Type> LoadableTypes(Assembly assembly)
    {
        try
        {
            return assembly.GetTypes();
        }
        catch (ReflectionTypeLoadException partly)
        {
            return partly.Types.OfType<Type>();
        }
    }

    private Assembly? Resolve(string name)
    {
        if ((Beside(name) ?? InPackages(name)) is { } file)
            return Load(file);
        Missing.Add(name);
        return null;
    }

    private string? Beside(string name) =>
        new[] { ".dll", ".exe" }
            .Select(extension => Path.Combine(Path.GetDirectoryName(path)!, name + extension))
            .FirstOrDefault(File.Exists);

    // A class library's folder lacks its packages, but its list of dependencies says where they are.
    private string? InPackages(string name)
    {
        string list = Path.ChangeExtension(path, ".deps.json");
        if (!File.Exists(list))
            return null;
        string home = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);
        string packages = Environment.GetEnvironmentVariable("NUGET_PACKAGES") ?? Path.Combine(home, ".nuget/packages");
        JsonElement targets = JsonDocument.Parse(File.ReadAllText(list)).RootElement.GetProperty("targets");
        var files =
            from target in targets.EnumerateObject()
            from package in target.Value.EnumerateObject()
            where package.Value.TryGetProperty("runtime", out _)
            from file in package.Value.GetProperty("runtime").EnumerateObject()
            where Path.GetFileNameWithoutExtension(file.Name) == name
            select Path.Combine(packages, package.Name.ToLowerInvariant(), file.Name);
        return files.FirstOrDefault(File.Exists);
    }
}
