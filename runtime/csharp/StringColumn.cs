#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Runtime.CompilerServices;
    using global::System.Text;
    using global::System.Threading;

    /// <summary>Strings, each decoded on first use and then kept.</summary>
    internal sealed class StringColumn : Column<string>
    {
        // The cache grows a page at a time, so that reading a few rows of a large table costs little memory.
        private const int PageBits = 5, PageSize = 1 << PageBits;

        private readonly IntArray codes;
        private readonly SymbolTable? symbols;
        private readonly Blob texts;
        private readonly string?[]?[] pages;
        private int first; // of the codes

        public StringColumn(PackCursor cursor, int count)
        {
            int distinct = cursor.Count();
            codes = new IntArray(cursor, count);
            int symbolCount = cursor.Byte();
            if (symbolCount > 0) symbols = new SymbolTable(cursor, symbolCount);
            texts = new Blob(cursor, distinct);
            pages = new string?[(distinct + PageSize - 1) / PageSize][];
        }

        public string this[int index]
        {
            get
            {
                int code = codes[first + index];
                return pages[code >> PageBits]?[code & (PageSize - 1)] ?? Decode(code);
            }
        }

        public override string At(int index) => this[index];

        /// <summary>The same strings, counted from one of them.</summary>
        public StringColumn From(int index)
        {
            var rest = (StringColumn)MemberwiseClone();
            rest.first = index;
            return rest;
        }

        /// <summary>Compares with a key in place. The column must belong to an index, so that it has no symbols.</summary>
        public bool Matches(int index, string key)
        {
            int start = texts.Locate(codes[index], out int length);
            return Utf8.Equal(texts.Data, start, length, key);
        }

        // Threads that race here decode equal strings, so it does not matter whose is kept.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private string Decode(int code)
        {
            int start = texts.Locate(code, out int length);
            string text = symbols?.Expand(texts.Data, start, length) ?? Encoding.UTF8.GetString(texts.Data, start, length);
            var page = pages[code >> PageBits];
            if (page == null) Volatile.Write(ref pages[code >> PageBits], page = new string?[PageSize]);
            Volatile.Write(ref page[code & (PageSize - 1)], text);
            return text;
        }
    }

    /// <summary>Byte strings, end to end.</summary>
    internal readonly struct Blob
    {
        public readonly byte[] Data;
        private readonly IntArray offsets;
        private readonly int start;

        public Blob(PackCursor cursor, int count)
        {
            Data = cursor.Data;
            offsets = new IntArray(cursor, count + 1);
            start = cursor.Skip(cursor.Varint());
        }

        /// <summary>Where in Data string number index starts.</summary>
        public int Locate(int index, out int length) => start + offsets.Part(index, out length);
    }
}
