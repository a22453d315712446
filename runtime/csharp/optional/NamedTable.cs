#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections.Generic;

    /// <summary>A table whose fields are found by name, for a debug console. It allocates, and scans for keys.</summary>
    public sealed class NamedTable
    {
        private readonly string[] fields;
        private readonly int[] key;
        private readonly Func<int, object> rowAt;
        private readonly Func<int, int, object?> valueAt;

        private NamedTable(string name, int count, string[] fields, int[] key, Func<int, object> rowAt, Func<int, int, object?> valueAt)
        {
            Name = name;
            Count = count;
            this.fields = fields;
            this.key = key;
            this.rowAt = rowAt;
            this.valueAt = valueAt;
        }

        public string Name { get; }

        /// <summary>The number of rows.</summary>
        public int Count { get; }

        /// <summary>As in the sheet.</summary>
        public IReadOnlyList<string> FieldNames => fields;

        /// <summary>Empty for a table without a key.</summary>
        public IReadOnlyList<string> KeyNames => Array.ConvertAll(key, field => fields[field]);

        /// <summary>The row at a position, counted from 0.</summary>
        public object Row(int row) => rowAt(InRange(row));

        public bool HasField(string field) => IndexOf(fields, field) >= 0;

        /// <summary>What the row's property gives. The field may be named in any letter case.</summary>
        public object? Value(int row, string field)
        {
            int position = IndexOf(fields, field);
            if (position < 0) throw new KeyNotFoundException($"{Name} has no field {field}. It has {string.Join(", ", fields)}.");
            return valueAt(InRange(row), position);
        }

        /// <summary>The value as a row's ToString spells it.</summary>
        public string Text(int row, string field) => ValueText.Value(Value(row, field));

        /// <summary>The position of the row with a key, or -1. It takes a text for each column of the key, without quotes.</summary>
        public int Find(params string[] texts)
        {
            if (key.Length == 0 || texts.Length != key.Length) return -1;
            for (int row = 0; row < Count; row++)
            {
                int same = 0;
                while (same < key.Length && Spells(texts[same], valueAt(row, key[same]))) same++;
                if (same == key.Length) return row;
            }
            return -1;
        }

        public override string ToString() => $"{Name} ({Count} rows)";

        internal static NamedTable Of<TRow>(string name, IReadOnlyList<TRow> rows, string[] fields, int[] key, Func<TRow, int, object?> read)
            where TRow : notnull =>
            new NamedTable(name, rows.Count, fields, key, row => rows[row], (row, field) => read(rows[row], field));

        /// <summary>Prefers the exact name, since two may differ only in case.</summary>
        internal static int IndexOf(string[] names, string name)
        {
            int exact = Array.IndexOf(names, name);
            return exact >= 0 ? exact : Array.FindIndex(names, each => string.Equals(each, name, StringComparison.OrdinalIgnoreCase));
        }

        private static bool Spells(string text, object? value) => text == (value as string ?? ValueText.Value(value));

        private int InRange(int row) => row >= 0 && row < Count ? row : throw Errors.OutOfRange(row, Count);
    }
}
