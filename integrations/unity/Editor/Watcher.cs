#nullable enable

using UnityEditor;
using UnityEngine;

namespace Sheetpack.Unity.Editor
{
    /// <summary>Keeps <c>sheetpack watch</c> running, since Unity notices no change outside Assets.</summary>
    [InitializeOnLoad]
    internal static class Watcher
    {
        private static Compiler? running;

        static Watcher()
        {
            if (Application.isBatchMode || AssetDatabase.IsAssetImportWorkerProcess()) return;
            EditorApplication.delayCall += Restart;
            EditorApplication.update += Poll;
            EditorApplication.quitting += Stop;
            AssemblyReloadEvents.beforeAssemblyReload += Stop;
        }

        public static void Restart()
        {
            Stop();
            var settings = Settings.Load();
            if (settings.buildOnChange) running = new Compiler(settings, "watch");
        }

        private static void Poll()
        {
            if (!(running?.Next() is Outcome outcome)) return;
            ConsoleLog.Show(outcome, running.Folder);
            Importer.Import(outcome);
        }

        private static void Stop()
        {
            running?.Dispose();
            running = null;
        }
    }
}
