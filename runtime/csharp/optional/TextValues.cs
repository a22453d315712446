#nullable enable

namespace Sheetpack
{
    using global::System;
    using global::System.Globalization;

    /// <summary>Converts chars and decimals to and from the text that is stored and hashed for them.</summary>
    internal static class TextValues
    {
        // Twenty-eight optional places, so that 1.50m is spelled as 1.5 is.
        private const string NoSpareZeros = "0.############################";

        private static readonly string[] AsciiTexts = SpellAscii();

        public static char Char(string text) => text.Length switch
        {
            0 => '\0',
            1 => text[0],
            _ => throw new FormatException("The data holds a text where the code expects a char."),
        };

        public static decimal Decimal(string text) =>
            decimal.Parse(text, NumberStyles.AllowLeadingSign | NumberStyles.AllowDecimalPoint, NumberFormatInfo.InvariantInfo);

        public static string Text(char value) => value < AsciiTexts.Length ? AsciiTexts[value] : value.ToString();

        public static string Text(decimal value) => value == 0 ? "0" : value.ToString(NoSpareZeros, NumberFormatInfo.InvariantInfo);

        private static string[] SpellAscii()
        {
            var texts = new string[128];
            for (int code = 0; code < texts.Length; code++) texts[code] = code == 0 ? "" : ((char)code).ToString();
            return texts;
        }
    }
}
