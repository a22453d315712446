using Microsoft.Xna.Framework.Content;

namespace GameData
{
    public static partial class ContentReaders
    {
        static partial void AfterRead(Plain.ImageData value, ContentReader input) => value.Finished = input.AssetName;

        static partial void AfterRead(Plain.Animation value, ContentReader input) => value.Elapsed += value.Texture == null ? 0 : 100;
    }
}
