#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading.Tasks;
using UnityEngine;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Sheetpack.Unity.Editor")]

namespace Sheetpack.Unity
{
    /// <summary>
    /// Hands a game the new tables after each build in the editor, until it is disposed of or Play mode ends.
    /// In a player it does nothing. Use it on the main thread.
    /// </summary>
    public sealed class TableWatcher : IDisposable
    {
        private static readonly List<TableWatcher> Started = new List<TableWatcher>();

        private readonly Func<Task<object>> load;
        private readonly Action<object> receive;
        private readonly bool endsWithPlay = Application.isPlaying;
        private int latestLoad;

        private TableWatcher(Func<Task<object>> load, Action<object> receive)
        {
            this.load = load;
            this.receive = receive;
            Enlist();
        }

        /// <summary>After each build, calls load. If the running code can read the tables, receive gets them.</summary>
        public static TableWatcher Start<TTables>(Func<TTables> load, Action<TTables> receive) where TTables : class =>
            StartAsync(() => Task.FromResult(load()), receive);

        /// <summary>The same for an asynchronous loader. Tables that a newer build overtakes are dropped.</summary>
        public static TableWatcher StartAsync<TTables>(Func<Task<TTables>> load, Action<TTables> receive)
            where TTables : class =>
            new TableWatcher(async () => await load(), tables => receive((TTables)tables));

        public void Dispose() => Started.Remove(this);

        internal static void AnnounceBuild()
        {
            foreach (var watcher in Started.ToArray()) // a receiver may start or dispose of one
            {
                if (Started.Contains(watcher)) _ = watcher.Reload();
            }
        }

        /// <summary>Without a domain reload, statics outlive the game that they refer to.</summary>
        internal static void EndPlay() => Started.RemoveAll(watcher => watcher.endsWithPlay);

        [Conditional("UNITY_EDITOR")]
        private void Enlist() => Started.Add(this);

        private async Task Reload()
        {
            int thisLoad = ++latestLoad;
            object? tables = await LoadReadable();
            if (tables == null || thisLoad != latestLoad || !Started.Contains(this)) return;
            try
            {
                receive(tables);
            }
            catch (Exception failure)
            {
                UnityEngine.Debug.LogException(failure);
            }
        }

        private async Task<object?> LoadReadable()
        {
            try
            {
                object tables = await load();
                // By name, since generated code does not depend on this package. It runs in the editor alone.
                tables.GetType().GetMethod("OpenAll", Type.EmptyTypes)?.Invoke(tables, null);
                return tables;
            }
            catch (Exception failure)
            {
                var cause = failure is System.Reflection.TargetInvocationException ? failure.InnerException : failure;
                // Not an error, which would pause the game where Error Pause is on.
                UnityEngine.Debug.LogFormat(LogType.Warning, LogOption.NoStacktrace, null,
                    "Sheetpack: the game keeps its tables, since it cannot read the new ones: {0}", cause?.Message);
                return null;
            }
        }
    }
}
