#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections;
    using global::System.Collections.Generic;
    using global::System.Diagnostics;

    /// <summary>The rows that a lookup found. The default value is empty.</summary>
    [DebuggerDisplay("Count = {Count}"), DebuggerTypeProxy(typeof(ItemsInDebugger))]
    public readonly struct Rows<TRow> : IReadOnlyList<TRow>
    {
        private readonly Table<TRow> table;
        private readonly RowSpan span;

        internal Rows(Table<TRow> table, RowSpan span) => (this.table, this.span) = (table, span);

        public int Count => span.Count;

        TRow IReadOnlyList<TRow>.this[int index] => At(index);

        /// <summary>The row at a position, counted from 0.</summary>
        public TRow At(int index) => unchecked((uint)index < (uint)Count) ? table.Row(span[index]) : throw Errors.OutOfRange(index, Count);

        public TRow First() => Count > 0 ? At(0) : throw new InvalidOperationException($"The lookup found no {typeof(TRow).Name}.");

        public bool TryFirst(out TRow row)
        {
            row = Count > 0 ? At(0) : default!;
            return Count > 0;
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<TRow> IEnumerable<TRow>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public override string ToString() => $"[{string.Join<TRow>(", ", this)}]";

        public struct Enumerator : IEnumerator<TRow>
        {
            private readonly Rows<TRow> rows;
            private int index;

            internal Enumerator(Rows<TRow> rows) => (this.rows, index) = (rows, -1);

            public TRow Current => rows.At(index);

            object? IEnumerator.Current => Current;

            public bool MoveNext() => ++index < rows.Count;

            public void Reset() => index = -1;

            public void Dispose() { }
        }
    }

    /// <summary>A stretch of an index's order or, without an index, of the table itself.</summary>
    internal readonly struct RowSpan
    {
        public readonly int Count;
        private readonly TableIndex? index;
        private readonly int start;

        public RowSpan(TableIndex? index, int start, int count) => (this.index, this.start, Count) = (index, start, count);

        public int this[int position] => index == null ? start + position : index.RowInOrder(start + position);
    }
}
