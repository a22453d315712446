#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Collections.Generic;
    using global::System.Threading;

    /// <summary>Where the packs come from: the game's loader, perhaps checked against a manifest, or a bundle.</summary>
    internal sealed partial class PackSource
    {
        private readonly object opening = new object();
        private readonly Func<string, byte[]?>? load;
        private readonly byte[]? bundle;
        private readonly Manifest? manifest;

        public PackSource(Func<string, byte[]?> load, bool withManifest)
        {
            this.load = load ?? throw new ArgumentNullException(nameof(load));
            if (withManifest) manifest = new Manifest(Load(Manifest.Name, Manifest.Name));
#if UNITY_EDITOR
            if (manifest != null) this.load = LoadAhead(load, manifest.Files.ConvertAll(file => file.Name));
#endif
        }

        public PackSource(byte[] bundle)
        {
            this.bundle = bundle ?? throw new ArgumentNullException(nameof(bundle));
            manifest = new Manifest(Pack.First(bundle));
            if (manifest.BundleSize != bundle.Length)
            {
                throw new PackException(Manifest.Name, $"the bundle has {bundle.Length} bytes, but should have {manifest.BundleSize}");
            }
        }

        public string? DataVersion => manifest?.DataVersion;

        /// <summary>Fills the slot, unless another thread just has. A failure leaves it empty, so the next use tries again.</summary>
        public T Open<T>(ref T? slot, string table, string file, Func<Pack, T> read) where T : class
        {
            lock (opening)
            {
                if (slot != null) return slot;
                T? opened = null;
                OpenInLocale(table, file, read, ref opened);
                Volatile.Write(ref slot, opened ?? read(Fetch(table, file)));
                return slot!;
            }
        }

        // Only a game with translated text has a body for this.
        partial void OpenInLocale<T>(string table, string file, Func<Pack, T> read, ref T? opened) where T : class;

#if UNITY_EDITOR
        /// <summary>A build may replace the files while the game plays, so this takes them with the manifest.</summary>
        private static Func<string, byte[]?> LoadAhead(Func<string, byte[]?> load, IEnumerable<string> files)
        {
            var ahead = new Dictionary<string, byte[]?>();
            foreach (string file in files)
            {
                try
                {
                    ahead[file] = load(file);
                }
                catch (Exception)
                {
                    // As in a player, the failure is for the table's first use to meet.
                }
            }
            return file => ahead.Remove(file, out var bytes) && bytes != null ? bytes : load(file);
        }
#endif

        private Pack Fetch(string table, string file)
        {
            if (manifest == null) return new Pack(table, Load(table, file));
            var listing = manifest[table];
            var pack = new Pack(table, bundle == null ? Load(table, file) : new ArraySegment<byte>(bundle, (int)listing.OffsetInBundle, (int)listing.Size));
            if (pack.Sum != listing.Checksum) throw pack.Fault($"the pack is from another build than the manifest of data version {DataVersion}");
            return pack;
        }

        private ArraySegment<byte> Load(string table, string file)
        {
            byte[]? bytes;
            try
            {
                bytes = load!(file);
            }
            catch (Exception failure)
            {
                throw new PackException(table, $"loading {file} failed: {failure.Message.TrimEnd('.')}", failure);
            }
            return new ArraySegment<byte>(bytes ?? throw new PackException(table, $"the loader returned null for {file}"));
        }
    }
}
