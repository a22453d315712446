#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections.Generic;

    /// <summary>Lists the packs of one build.</summary>
    internal sealed class Manifest
    {
        public const string Name = "sheetpack-manifest";

        private readonly Dictionary<string, Listing> listings = new Dictionary<string, Listing>();

        public Manifest(ArraySegment<byte> bytes)
        {
            var rows = new Pack(Name, bytes).Rows;
            var (tables, checksums, sizes) = (rows["Table"].String(), rows["Checksum"].UInt32(), rows["Size"].UInt32());
            var files = rows["File"].String();
            DataVersion = rows.Count == 0 ? "" : rows["Version"].String()[0];
            BundleSize = bytes.Count;
            for (int row = 0; row < rows.Count; row++)
            {
                listings[tables[row]] = new Listing(checksums.At(row), BundleSize, sizes.At(row));
                BundleSize += sizes.At(row);
                Files.Add(files[row]);
            }
        }

        public string DataVersion { get; }

        public List<string> Files { get; } = new List<string>();

        /// <summary>The length of the manifest and all its packs together.</summary>
        public long BundleSize { get; }

        public Listing this[string table] =>
            listings.TryGetValue(table, out var listing) ? listing : throw new PackException(table, "the manifest does not list it");

        public readonly struct Listing
        {
            public readonly uint Checksum, Size;
            public readonly long OffsetInBundle;

            public Listing(uint checksum, long offsetInBundle, uint size) => (Checksum, OffsetInBundle, Size) = (checksum, offsetInBundle, size);
        }
    }
}
