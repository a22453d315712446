#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections;
    using global::System.Collections.Generic;
    using global::System.Diagnostics;

    /// <summary>A list whose items are converted to their interfaces as they are read.</summary>
    [DebuggerDisplay("Count = {Count}"), DebuggerTypeProxy(typeof(ItemsInDebugger))]
    internal sealed class ListView<TStored, T> : IReadOnlyList<T>
    {
        private readonly PackList<TStored> stored;
        private readonly Func<TStored, T> convert;

        public ListView(PackList<TStored> stored, Func<TStored, T> convert) => (this.stored, this.convert) = (stored, convert);

        public int Count => stored.Count;

        public T this[int index] => convert(stored[index]);

        public IEnumerator<T> GetEnumerator()
        {
            foreach (var item in stored) yield return convert(item);
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public override string ToString() => ValueText.List(this);
    }

    internal static class MapCopy
    {
        /// <summary>A map with its keys and values converted to their interfaces.</summary>
        public static IReadOnlyDictionary<TKey, TValue> Of<TStoredKey, TStored, TKey, TValue>(
            PackMap<TStoredKey, TStored> stored, Func<TStoredKey, TKey> convertKey, Func<TStored, TValue> convert)
            where TStoredKey : notnull where TKey : notnull
        {
            var copy = new Dictionary<TKey, TValue>(stored.Count);
            foreach (var entry in stored) copy[convertKey(entry.Key)] = convert(entry.Value);
            return copy;
        }
    }
}
