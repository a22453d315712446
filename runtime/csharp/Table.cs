#nullable enable

namespace Sheetpack
{
    using global::System.Collections;
    using global::System.Collections.Generic;
    using global::System.Diagnostics;

    /// <summary>The rows of a table, in sheet order. It has no [i], which would read as a key.</summary>
    [DebuggerDisplay("Count = {Count}"), DebuggerTypeProxy(typeof(ItemsInDebugger))]
    public abstract class Table<TRow> : IReadOnlyList<TRow>
    {
        internal Table(int count) => Count = count;

        public int Count { get; }

        TRow IReadOnlyList<TRow>.this[int index] => At(index);

        /// <summary>The row at a position, counted from 0.</summary>
        public TRow At(int index) => unchecked((uint)index < (uint)Count) ? Row(index) : throw Errors.OutOfRange(index, Count);

        public Rows<TRow>.Enumerator GetEnumerator() => View(new RowSpan(null, 0, Count)).GetEnumerator();

        IEnumerator<TRow> IEnumerable<TRow>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal abstract TRow Row(int row);

        internal Rows<TRow> View(RowSpan span) => new Rows<TRow>(this, span);
    }

    /// <summary>What a debugger shows inside a table, a list or a map.</summary>
    internal sealed class ItemsInDebugger
    {
        private readonly IEnumerable items;

        public ItemsInDebugger(IEnumerable items) => this.items = items;

        [DebuggerBrowsable(DebuggerBrowsableState.RootHidden)]
        public object?[] Items
        {
            get
            {
                var all = new List<object?>();
                foreach (object? item in items) all.Add(item);
                return all.ToArray();
            }
        }
    }
}
