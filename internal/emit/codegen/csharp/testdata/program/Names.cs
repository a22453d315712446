static partial class Checks
{
    /// <summary>Most of this check is that it compiles.</summary>
    public static void NamesAsTyped()
    {
        var tables = new Odd.System.@class.Tables(Program.Loader("Odd.System.class"));
        var row = tables.Object.Get(1);
        Expect.Equal(row.Count + row.Class + row.Equals + row.ToString + row.GetType + row.GetHashCode + row.Value + row.Row + row.Object + row.名称 + row.ObjectRow, 56);
        Expect.True(row == tables.Object.At(0) && row.Equals(row), "equality survives a column called Equals");
        Expect.Equal(tables.Tables_.At(0).Tables + tables.Table.At(0).Table + tables.Item.At(0).Item + tables.Items.At(0).Items + tables.物品.At(0).物品, 5);
        Expect.Equal((tables.Item.At(0).OwnerRef, tables.Item.At(0).OwnerRef_.Items), ("typed", 1));
        Expect.Equal(tables.List.At(0).Shape.Subtype + tables.List.At(0).Shape.Subtype_, "typedUnknown");
    }
}
