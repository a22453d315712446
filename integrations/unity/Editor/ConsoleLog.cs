#nullable enable

using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;

namespace Sheetpack.Unity.Editor
{
    /// <summary>Shows outcomes in the Console, with links that open the workbook.</summary>
    internal static class ConsoleLog
    {
        public static void Show(Outcome outcome, string folder)
        {
            // An error would pause a game where Error Pause is on, though its tables are as sound as before.
            var error = Application.isPlaying ? LogType.Warning : LogType.Error;
            foreach (var d in outcome.diagnostics)
            {
                Write(d.severity == "error" ? error : LogType.Warning, Describe(d, folder));
            }
            int unlisted = outcome.errors - outcome.diagnostics.Count(d => d.severity == "error");
            if (unlisted > 0) Write(error, $"…and {unlisted} more error(s).");
        }

        public static void Write(LogType type, string text) => Debug.LogFormat(type, LogOption.NoStacktrace, null, "Sheetpack: {0}", text);

        private static string Describe(Diagnostic d, string folder)
        {
            if (string.IsNullOrEmpty(d.file)) return Plain(d.message);
            string cell = string.IsNullOrEmpty(d.cell) && d.line > 0 ? d.line.ToString() : d.cell;
            string place = $"{d.file}:{$"{d.sheet}!{cell}".Trim('!')}".TrimEnd(':');
            string link = Links.To(Path.Combine(folder, d.file), Plain(place));
            var details = new[]
            {
                ("field", d.path), ("found", d.text), ("expected", d.expected), ("did you mean", d.suggestion), ("hint", d.hint),
                ("in sheetpack.toml, under [sheets]", d.setting),
            };
            return $"{link}: {Plain(d.message)} [{d.code}]" +
                string.Concat(details.Where(detail => !string.IsNullOrEmpty(detail.Item2)).Select(detail => $"\n{detail.Item1}: {Plain(detail.Item2)}"));
        }

        /// <summary>The Console reads rich text, which has no escapes; a space of no width breaks a tag.</summary>
        private static string Plain(string text) => Regex.Replace(text, @"\p{Cc}", control => $"\\x{(int)control.Value[0]:x2}").Replace("<", "<\u200B");
    }
}
