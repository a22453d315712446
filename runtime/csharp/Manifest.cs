#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections.Generic;

    /// <summary>Lists the packs of one build.</summary>
    internal sealed class Manifest
    {
        public const string Name = "sheetpack-manifest";

        private readonly Dictionary<string, PackListing> listings = new Dictionary<string, PackListing>();

        public Manifest(ArraySegment<byte> bytes)
        {
            var rows = new Pack(Name, bytes).Rows;
            var (tables, checksums, sizes) = (rows["Table"].String(), rows["Checksum"].UInt32(), rows["Size"].UInt32());
            var files = rows["File"].String();
            DataVersion = rows.Count == 0 ? "" : rows["Version"].String()[0];
            BundleSize = bytes.Count;
            for (int row = 0; row < rows.Count; row++)
            {
                Files.Add(listings[tables[row]] = new PackListing(tables[row], files[row], sizes.At(row), checksums.At(row), BundleSize));
                BundleSize += sizes.At(row);
            }
        }

        public string DataVersion { get; }

        public List<PackListing> Files { get; } = new List<PackListing>();

        /// <summary>The length of the manifest and all its packs together.</summary>
        public long BundleSize { get; }

        public PackListing this[string table] =>
            listings.TryGetValue(table, out var listing) ? listing : throw new PackException(table, "the manifest does not list it");
    }
}
