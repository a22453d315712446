#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections.Generic;

    /// <summary>One table's pack, verified and with its parts located. Nothing is copied out of the bytes.</summary>
    internal sealed partial class Pack
    {
        private const uint Magic = 'S' | 'P' << 8 | 'A' << 16 | 'K' << 24;
        private const int Version = 1, HeaderSize = 16, LeastPadding = 8, LeastSize = 32;

        private readonly List<TableIndex> indexes = new List<TableIndex>();
        private readonly ArraySegment<byte> bytes;

        /// <summary>A pack that has been verified before comes with its checksum.</summary>
        public Pack(string table, ArraySegment<byte> bytes, uint? knownSum = null)
        {
            (Table, this.bytes) = (table, bytes);
            Sum = knownSum ?? Verify(bytes);
            var cursor = new PackCursor(table, bytes.Array!, bytes.Offset + HeaderSize, bytes.Offset + bytes.Count - LeastPadding);
            string name = cursor.Name();
            if (name != table) throw Fault($"the pack holds table {name}");
            cursor.Byte(); // the shape: the indexes and the row count say all that code depends on
            cursor.Skip(cursor.Varint()); // the enums

            int setCount = cursor.Count();
            cursor.Require(setCount > 0, "it has no rows");
            while (Sets.Count < setCount) Sets.Add(new StoredSet(this, cursor));
            for (int left = cursor.Count(); left > 0; left--) indexes.Add(new TableIndex(cursor, Rows));
        }

        public string Table { get; }

        /// <summary>The checksum.</summary>
        public uint Sum { get; }

        public List<StoredSet> Sets { get; } = new List<StoredSet>();

        public StoredSet Rows => Sets[0];

        /// <summary>The pack at the start of a bundle. If there is none, the constructor will say why.</summary>
        public static ArraySegment<byte> First(byte[] bundle)
        {
            long length = bundle.Length < LeastSize ? LeastSize : Math.Max(new Words(bundle, 0)[2], LeastSize);
            return new ArraySegment<byte>(bundle, 0, (int)Math.Min(length, bundle.Length));
        }

        /// <summary>Locates the parts afresh, for other code to take them.</summary>
        public Pack Again() => new Pack(Table, bytes, Sum);

        public PackException Fault(string cause) => new PackException(Table, cause);

        /// <summary>The pack is sound, but was built from sheets that have changed in a way that this code cannot follow.</summary>
        public PackException Misfit(string cause) => Fault($"{cause}; generate the code and the data from the same sheets");

        public void RequireOneRow()
        {
            if (Rows.Count != 1) throw Misfit($"the pack has {Rows.Count} rows, but the code expects a single record");
        }

        public TableIndex Index(bool unique, params string[] columns)
        {
            foreach (var index in indexes)
            {
                if (index.IsOn(columns) && (index.Unique || !unique)) return index;
            }
            throw Misfit($"the pack has no {(unique ? "unique " : "")}index on {string.Join(", ", columns)}");
        }

        private uint Verify(ArraySegment<byte> bytes)
        {
            if (!BitConverter.IsLittleEndian) throw Fault("this machine is big-endian");
            if (bytes.Count < LeastSize) throw Fault($"the file is cut short, at {bytes.Count} bytes");
            var header = new Words(bytes.Array!, bytes.Offset);
            if (header[0] != Magic) throw Fault("the file is not a pack");
            if (header[1] != Version) throw Fault($"the pack has format version {header[1]}, but this code reads version {Version}");
            if (header[2] != bytes.Count || bytes.Count % 16 != 0)
            {
                throw Fault($"the file is cut short or damaged: it has {bytes.Count} bytes, but its header says {header[2]}");
            }
            if (header[3] != Checksum.Of(bytes.AsSpan(HeaderSize))) throw Fault("the pack is damaged: its checksum does not match");
            return header[3];
        }
    }
}
