#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Networking;

namespace Sheetpack.Unity
{
    /// <summary>The generated <c>Tables.WithManifest</c>, which refuses a table from another build.</summary>
    public delegate TTables WithManifest<out TTables>(Func<string, byte[]?> load);

    /// <summary>Fetches packs for the generated <c>Tables</c>. Call it on the main thread.</summary>
    public static class TableLoader
    {
        private const string DefaultFolder = "GameData";

        /// <summary>A player loads each table when it is first used, which must be on the main thread too.</summary>
        public static TTables FromResources<TTables>(WithManifest<TTables> open, string folder = DefaultFolder) =>
            open(name => ReadResource(folder.Length == 0 ? name : $"{folder}/{name}"));

        /// <summary>Fetches every file beforehand. Pass <c>Tables.FileNames</c>.</summary>
        public static Task<TTables> FromStreamingAssets<TTables>(
            WithManifest<TTables> open, IEnumerable<string> fileNames, string folder = DefaultFolder, string extension = ".bytes") =>
            From(open, fileNames, name => ReadStreamingAsset($"{folder}/{name}{extension}".TrimStart('/')));

        /// <summary>Fetches every file beforehand from any source, such as Addressables. Pass <c>Tables.FileNames</c>.</summary>
        public static async Task<TTables> From<TTables>(WithManifest<TTables> open, IEnumerable<string> fileNames, Func<string, Task<byte[]>> fetch)
        {
            var files = new Dictionary<string, byte[]>();
            foreach (var (name, pending) in fileNames.Select(name => (name, fetch(name))).ToList())
            {
                files[name] = await pending;
            }
            return open(name => files.TryGetValue(name, out var bytes) ? bytes : null);
        }

        private static byte[] ReadResource(string path)
        {
            var asset = Resources.Load<TextAsset>(path);
            if (asset == null) throw new FileNotFoundException($"no Resources folder has {path}.bytes");
            var bytes = asset.bytes; // a copy, so the asset need not stay in memory
            Resources.UnloadAsset(asset);
            return bytes;
        }

        /// <summary>On Android and the Web, StreamingAssets is an address and not a folder.</summary>
        private static async Task<byte[]> ReadStreamingAsset(string path)
        {
            string root = Application.streamingAssetsPath;
            if (!root.Contains("://")) return File.ReadAllBytes(Path.Combine(root, path));

            string url = root + "/" + string.Join("/", path.Split('/').Select(Uri.EscapeDataString));
            using var request = UnityWebRequest.Get(url);
            var finished = new TaskCompletionSource<bool>();
            request.SendWebRequest().completed += _ => finished.SetResult(true);
            await finished.Task;
            if (request.result != UnityWebRequest.Result.Success) throw new IOException($"{url}: {request.error}");
            return request.downloadHandler.data;
        }
    }
}
