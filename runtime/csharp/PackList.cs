#nullable enable

namespace Sheetpack
{
    using global::System.Collections;
    using global::System.Collections.Generic;
    using global::System.Diagnostics;

    /// <summary>A list that is read from the pack item by item. The default value is empty.</summary>
    [DebuggerDisplay("Count = {Count}"), DebuggerTypeProxy(typeof(ItemsInDebugger))]
    public readonly struct PackList<T> : IReadOnlyList<T>
    {
        private readonly Column<T> items;
        private readonly int start;

        internal PackList(Column<T> items, int start, int count)
        {
            this.items = items;
            this.start = start;
            Count = count;
        }

        public int Count { get; }

        public T this[int index] => unchecked((uint)index < (uint)Count) ? items.At(start + index) : throw Errors.OutOfRange(index, Count);

        public bool Contains(T item) => Count > 0 && items.IndexOf(item, start, Count) >= 0;

        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public override string ToString() => ValueText.List(this);

        public struct Enumerator : IEnumerator<T>
        {
            private readonly PackList<T> list;
            private int index;

            internal Enumerator(PackList<T> list) => (this.list, index) = (list, -1);

            public T Current => list[index];

            object? IEnumerator.Current => Current;

            public bool MoveNext() => ++index < list.Count;

            public void Reset() => index = -1;

            public void Dispose() { }
        }
    }
}
