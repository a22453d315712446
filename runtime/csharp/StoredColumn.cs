#nullable enable

namespace Sheetpack
{
    using global::System;

    internal enum ColumnKind : byte
    {
        Bool = 1, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double,
        String, DateTime, Duration, Enum, List, Optional, Map, Struct,
    }

    /// <summary>A column as the pack describes it. Generated code asks for it as a type, and is refused if it has another.</summary>
    internal sealed partial class StoredColumn
    {
        private const int ReferenceFlag = 0x80, DepthLimit = 200;

        private readonly StoredSet set;
        private readonly string? referencedTable, typeName;
        private readonly IntArray values, highHalves;
        private readonly byte places;
        private readonly int structSet;
        private readonly StringColumn? strings;
        private readonly StoredColumn? keys, items;

        public StoredColumn(StoredSet set, string name, PackCursor cursor, int count, int depth)
        {
            cursor.Require(depth < DepthLimit, "a type is nested too deeply");
            (this.set, Name, Count) = (set, name, count);
            int head = cursor.Byte();
            Kind = (ColumnKind)(head & ~ReferenceFlag);
            cursor.Require(Kind >= ColumnKind.Bool && Kind <= ColumnKind.Struct, "a column has an unknown kind");
            if (head >= ReferenceFlag) referencedTable = cursor.Name();
            switch (Kind)
            {
                case ColumnKind.String:
                    strings = new StringColumn(cursor, count);
                    return;
                case ColumnKind.List or ColumnKind.Optional or ColumnKind.Map:
                    int itemCount = cursor.Count();
                    values = new IntArray(cursor, count + 1);
                    if (Kind == ColumnKind.Map) keys = new StoredColumn(set, name, cursor, itemCount, depth + 1);
                    items = new StoredColumn(set, name, cursor, itemCount, depth + 1);
                    return;
                case ColumnKind.Float or ColumnKind.Double:
                    places = cursor.Byte();
                    cursor.Require(places <= Decimals.MostPlaces || places == Decimals.RawBits, "a number has too many places");
                    break;
                case ColumnKind.Enum:
                    typeName = cursor.Name();
                    break;
                case ColumnKind.Struct:
                    (typeName, structSet) = (cursor.Name(), cursor.Count());
                    break;
            }
            values = new IntArray(cursor, count);
            if (IsWide || Kind == ColumnKind.Double && places == Decimals.RawBits) highHalves = new IntArray(cursor, count);
        }

        public string Name { get; }

        public ColumnKind Kind { get; }

        public int Count { get; }

        /// <summary>What the code first took this column as, or null if the code does not know it.</summary>
        public Column? Reader { get; private set; }

        private bool IsWide => Kind is ColumnKind.Int64 or ColumnKind.UInt64 or ColumnKind.DateTime or ColumnKind.Duration;

        public BoolColumn Bool() => As(ColumnKind.Bool, new BoolColumn(values));

        public MappedColumn<sbyte> Int8() => Mapped(ColumnKind.Int8, number => unchecked((sbyte)number));

        public MappedColumn<byte> UInt8() => Mapped(ColumnKind.UInt8, number => unchecked((byte)number));

        public MappedColumn<short> Int16() => Mapped(ColumnKind.Int16, number => unchecked((short)number));

        public MappedColumn<ushort> UInt16() => Mapped(ColumnKind.UInt16, number => unchecked((ushort)number));

        public Int32Column Int32() => As(ColumnKind.Int32, new Int32Column(values));

        public MappedColumn<uint> UInt32() => Mapped(ColumnKind.UInt32, number => unchecked((uint)number));

        public Int64Column Int64() => As(ColumnKind.Int64, new Int64Column(new LongArray(values, highHalves)));

        public UInt64Column UInt64() => As(ColumnKind.UInt64, new UInt64Column(new LongArray(values, highHalves)));

        public FloatColumn Float() => As(ColumnKind.Float, new FloatColumn(values, places));

        public DoubleColumn Double() => As(ColumnKind.Double, new DoubleColumn(values, highHalves, places));

        public StringColumn String() => As(ColumnKind.String, strings!);

        public DateTimeColumn DateTime() => As(ColumnKind.DateTime, new DateTimeColumn(new LongArray(values, highHalves)));

        public DurationColumn Duration() => As(ColumnKind.Duration, new DurationColumn(new LongArray(values, highHalves)));

        public MappedColumn<T> Enum<T>(string name, Func<int, T> cast) => Expect(ColumnKind.Enum, name).Mapped(Kind, cast);

        public ListColumn<T> List<T>(Func<StoredColumn, Column<T>> item) =>
            As(Kind, new ListColumn<T>(values, item(Expect(ColumnKind.List).items!)));

        public OptionalColumn<T> Optional<T>(Func<StoredColumn, Column<T>> item) where T : struct =>
            As(Kind, new OptionalColumn<T>(values, item(Expect(ColumnKind.Optional).items!)));

        public OptionalStringColumn OptionalString(Func<StoredColumn, StringColumn> item) =>
            As(Kind, new OptionalStringColumn(values, item(Expect(ColumnKind.Optional).items!)));

        public MapColumn<TKey, TValue> Map<TKey, TValue>(Func<StoredColumn, Column<TKey>> key, Func<StoredColumn, Column<TValue>> value)
            where TKey : notnull => As(Kind, new MapColumn<TKey, TValue>(values, key(Expect(ColumnKind.Map).keys!), value(items!)));

        /// <summary>Takes the column as a struct. open makes the reader of its root's set, unless there already is one.</summary>
        public StructColumn<TReader, T> Struct<TReader, T>(string name, string root, Func<StoredSet, TReader> open, Func<TReader, int, T> make)
            where TReader : class
        {
            Expect(ColumnKind.Struct, name);
            var sets = set.Pack.Sets;
            if (structSet >= sets.Count || sets[structSet].Name != root) throw set.Pack.Misfit($"struct {name} has another parent in the pack");
            return As(Kind, new StructColumn<TReader, T>(values, sets[structSet].Reader as TReader ?? open(sets[structSet]), make));
        }

        /// <summary>Insists that the values are keys of the table.</summary>
        public StoredColumn Reference(string table) => referencedTable == table ? this : throw Retyped($"ref<{table}>");

        private MappedColumn<T> Mapped<T>(ColumnKind kind, Func<int, T> convert) => As(kind, new MappedColumn<T>(values, convert));

        private T As<T>(ColumnKind kind, T column) where T : Column
        {
            Expect(kind, typeName).Reader ??= column;
            return column;
        }

        private StoredColumn Expect(ColumnKind kind, string? name = null) =>
            Kind == kind && typeName == name ? this : throw Retyped(Spell(kind, kind is ColumnKind.Enum or ColumnKind.Struct ? name : null));

        private PackException Retyped(string expected)
        {
            string found = Spell(Kind, typeName) + (referencedTable == null ? "" : $" (ref<{referencedTable}>)");
            return set.Pack.Misfit($"{set.Mention(Name)} holds {found} where the code expects {expected}");
        }

        private static string Spell(ColumnKind kind, string? name) => kind.ToString().ToLowerInvariant() + (name == null ? "" : " " + name);
    }
}
