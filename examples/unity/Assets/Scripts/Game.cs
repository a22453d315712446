#nullable enable

using GameData;
using Sheetpack.Unity;
using UnityEngine;

/// <summary>Owns the tables. They are not static, so each play session reads the latest build.</summary>
public sealed class Game : MonoBehaviour
{
    private Tables? tables;
    private TableWatcher? watcher;

    public Tables Tables => tables ??= Load();

    private static Tables Load() => TableLoader.FromResources(Tables.WithManifest).WithLocale(Locale);

    private static string Locale => Application.systemLanguage switch
    {
        SystemLanguage.Japanese => "ja",
        SystemLanguage.ChineseSimplified => "zh-Hans",
        _ => "en",
    };

    // In the editor, a sheet that is saved during play takes effect at once.
    private void OnEnable() => watcher = TableWatcher.Start(Load, rebuilt => tables = rebuilt);

    private void OnDisable() => watcher?.Dispose();

    private void Start() => Debug.Log($"Data version {Tables.DataVersion}, with {Tables.Items.Count} items");
}
