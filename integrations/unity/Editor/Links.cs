#nullable enable

using System.IO;
using System.Text.RegularExpressions;
using UnityEditor;

namespace Sheetpack.Unity.Editor
{
    /// <summary>
    /// Links in the Console that open a file. Unity 6 shows a tag of over 255 characters as plain text, so a tag holds
    /// only a number. The paths are in the session's state, which like the Console outlives a domain reload.
    /// </summary>
    [InitializeOnLoad]
    internal static class Links
    {
        private const string Attribute = "sheetpack";
        private const string CountKey = "Sheetpack.Links.Count";
        private const string NumberByPath = "Sheetpack.Links.Number:";
        private const string PathByNumber = "Sheetpack.Links.Path:";

        // A fault can be about any file, and opening a program would run it.
        private static readonly Regex Openable =
            new Regex(@"\.(xlsx|xlsm|xls|ods|csv|tsv|txt|xml|json|ya?ml|types|toml|lock)\z", RegexOptions.IgnoreCase);

        static Links() => EditorGUI.hyperLinkClicked += (_, click) =>
        {
            if (click.hyperLinkData.TryGetValue(Attribute, out var number)) Open(number);
        };

        /// <summary>The label is rich text.</summary>
        public static string To(string path, string label) => $"<a {Attribute}=\"{NumberOf(path)}\">{label}</a>";

        private static int NumberOf(string path)
        {
            int number = SessionState.GetInt(NumberByPath + path, 0);
            if (number != 0) return number;
            number = SessionState.GetInt(CountKey, 0) + 1;
            SessionState.SetInt(CountKey, number);
            SessionState.SetInt(NumberByPath + path, number);
            SessionState.SetString(PathByNumber + number, path);
            return number;
        }

        private static void Open(string number)
        {
            string path = SessionState.GetString(PathByNumber + number, "");
            if (Openable.IsMatch(path) && File.Exists(path)) EditorUtility.OpenWithDefaultApp(Path.GetFullPath(path));
        }
    }
}
