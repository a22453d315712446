#nullable enable

using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Sheetpack.Unity.Editor
{
    /// <summary>Brings what builds write into the editor, without upsetting a game that is playing.</summary>
    [InitializeOnLoad]
    internal sealed class Importer : AssetPostprocessor
    {
        /// <summary>The list that sheetpack keeps in each of its output folders.</summary>
        private const string Ledger = ".sheetpack-files";

        private static bool hasNewData;
        private static bool holdsReload;

        static Importer()
        {
            EditorApplication.update += AnnounceNewData;
            EditorApplication.playModeStateChanged += change =>
            {
                if (change == PlayModeStateChange.EnteredEditMode) EndPlay();
            };
        }

        public static void Import(Outcome outcome)
        {
            string[] changed = outcome.written.Concat(outcome.removed).ToArray();
            if (changed.Length == 0) return;
            string counts = $"{outcome.written.Length} file(s) written, {outcome.removed.Length} removed.";
            ConsoleLog.Write(LogType.Log, counts);
            if (EditorApplication.isPlaying && changed.Any(IsScript)) HoldReload();
            AssetDatabase.Refresh();
            hasNewData |= !changed.All(IsScript);
        }

        /// <summary>Notices data that was built outside the editor, or came by version control.</summary>
        internal static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] from)
        {
            hasNewData |= imported.Any(path => !IsScript(path) && IsInOutputFolder(path));
        }

        private static bool IsScript(string path) => path.EndsWith(".cs", StringComparison.Ordinal);

        private static bool IsInOutputFolder(string path) =>
            File.Exists(Path.Combine(Path.GetDirectoryName(path) ?? "", Ledger));

        /// <summary>Waits for the end of the import, so that a game is told once, and of a whole build.</summary>
        private static void AnnounceNewData()
        {
            if (!hasNewData || EditorApplication.isUpdating) return;
            hasNewData = false;
            TableWatcher.AnnounceBuild();
        }

        /// <summary>Loading new code would clear the game's statics, and the fields that Unity cannot save.</summary>
        private static void HoldReload()
        {
            if (holdsReload) return;
            holdsReload = true;
            EditorApplication.LockReloadAssemblies();
            ConsoleLog.Write(LogType.Log, "the generated code has changed. Scripts will reload when Play mode ends.");
        }

        private static void EndPlay()
        {
            TableWatcher.EndPlay();
            if (!holdsReload) return;
            holdsReload = false;
            EditorApplication.UnlockReloadAssemblies();
            AssetDatabase.Refresh();
        }
    }
}
