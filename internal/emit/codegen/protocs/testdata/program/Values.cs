using System;
using System.Collections;
using System.Linq;
using System.Reflection;

/// <summary>Compares every value with what the pack reader gives for the same sheets, under the same names.</summary>
static partial class Checks
{
    public static void Values()
    {
        var pack = new Pack.Tables(Program.Loader("Pack"));
        SameTables(pack, Bundle.StaticData.Load(File("Bundle", "StaticData")));
        SameTables(pack, Bundle.StaticData.Load(File("Unzipped", "StaticData")));
        SameTables(pack, new Indexed.Tables(Program.Loader("Indexed")));
        SameTables(pack, new Indexed.Tables(Program.Loader("Zipped")));
        SameTables(new UnityPack.Tables(Program.Loader("UnityPack")), UnityBundle.StaticData.Load(File("UnityBundle", "StaticData")));
    }

    public static void AwkwardNames()
    {
        var pack = new NamesPack.Tables(Program.Loader("NamesPack"));
        SameTables(pack, StaticData.Load(File("Global", "StaticData")));
        SameTables(pack, new NamesIndexed.Tables(Program.Loader("NamesIndexed")));
    }

    public static void ThroughProtobufNet()
    {
        var pack = new Pack.Tables(Program.Loader("Pack"));
        SameTables(pack, NetBundle.StaticData.Load(File("Bundle", "StaticData")));
        SameTables(pack, NetBundle.StaticData.Load(File("Unzipped", "StaticData")));
        SameTables(pack, new NetIndexed.Tables(Program.Loader("Indexed")));
        SameTables(new UnityPack.Tables(Program.Loader("UnityPack")), UnityNet.StaticData.Load(File("UnityBundle", "StaticData")));
    }

    /// <summary>Without protobuf-net, this copies each row through just the members that it would use.</summary>
    public static void Attributes()
    {
        const BindingFlags own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        var decoded = Bundle.StaticData.Load(File("Bundle", "StaticData")).NestedList[0];
        var (row, copy) = (new NetBundle.Nested { Grid = decoded.Grid, Counts = decoded.Counts, Holes = decoded.Holes, Dates = decoded.Dates }, new NetBundle.Nested());
        var members = typeof(NetBundle.Nested).GetProperties(own).Select(property => (property, member: property.GetCustomAttribute<ProtoBuf.ProtoMemberAttribute>()))
            .Where(pair => pair.member != null).OrderBy(pair => pair.member!.Tag).ToArray();
        Expect.True(members.Select(pair => pair.member!.Tag).SequenceEqual(Enumerable.Range(1, Program.Properties(row).Length)), "each column is numbered once");
        foreach (var (property, _) in members) property.SetValue(copy, property.GetValue(row));
        Same(decoded.Grid, copy.Grid, "Grid");
        Same(decoded.Counts, copy.Counts, "Counts");
        Same(decoded.Holes, copy.Holes, "Holes");
        Same(decoded.Dates, copy.Dates, "Dates");
    }

    static byte[] File(string target, string name) => Program.Loader(target)(name);

    static void SameTables(object pack, object protobuf)
    {
        string suffix = protobuf.GetType().Name == "StaticData" ? "List" : "";
        var (want, got) = (Program.TablesOf(pack), Program.TablesOf(protobuf));
        Expect.Equal(got.Length, want.Length);
        foreach (var (name, table) in want)
        {
            Same(Program.RowsOf(table), Program.RowsOf(got.Single(other => other.Name.TrimEnd('_') == name.TrimEnd('_') + suffix).Table), name);
        }
    }

    static void Same(object? want, object? got, string path)
    {
        if (want is Enum) Expect.Equal((path, Convert.ToInt32(got)), (path, Convert.ToInt32(want)));
        else if (want is DateTime moment) Expect.Equal((path, ((DateTime)got!).ToBinary()), (path, moment.ToBinary()));
        else if (want == null || want is IConvertible || want is TimeSpan || want.GetType().Namespace == "UnityEngine") Expect.Equal((path, got), (path, want));
        else if (want is IEnumerable items)
        {
            object?[] wanted = items.Cast<object?>().ToArray(), read = ((IEnumerable)got!).Cast<object?>().ToArray();
            Expect.Equal((path, read.Length), (path, wanted.Length));
            for (int i = 0; i < wanted.Length; i++) Same(wanted[i], read[i], $"{path}[{i}]");
        }
        else
        {
            want = want.GetType().GetMethods().FirstOrDefault(method => method.Name == "op_Explicit" && method.ReturnType.Name == got!.GetType().Name)
                ?.Invoke(null, new[] { want }) ?? want;
            var properties = Program.Properties(want);
            var subtype = properties.FirstOrDefault(property => property.PropertyType.Name.EndsWith("Subtype"));
            if (subtype != null) Expect.Equal(got!.GetType().Name, subtype.GetValue(want)!.ToString());
            foreach (var property in properties.Where(property => property != subtype && !property.Name.TrimEnd('_').EndsWith("Ref")))
            {
                Same(property.GetValue(want), Program.Properties(got!).Single(other => other.Name == property.Name).GetValue(got), $"{path}.{property.Name}");
            }
        }
    }
}
