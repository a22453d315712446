// Classes that have no readers, and whose textures are not in their documents.
#nullable disable
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

namespace Plain
{
    public class ImageData
    {
        public string Name { get; set; }
        public string TexturePath { get; set; }
        public int DestWidth { get; set; }
        public float Scale { get; set; }
        [ContentSerializerIgnore] public Texture2D Texture { get; set; }
        [ContentSerializerIgnore] public string Finished { get; set; }
    }

    public class AnimationData : ImageData
    {
        public bool IsLoop { get; set; }
        public List<Frame> Frames { get; set; }
    }

    public class Frame
    {
        public Rectangle FrameRect;
        public int Time;
    }

    public class AssetData
    {
        public Dictionary<string, Picture> Textures { get; } = new();
        public Dictionary<string, Animation> Animations { get; } = new();
    }

    public class Picture
    {
        public string Name, Path;
        public Texture2D Texture;
    }

    public class Animation
    {
        public string Name, TextureName;
        public Texture2D Texture;
        public bool IsLoop = true;
        public Vector2 Origin;
        public List<Frame> Frames = new();
        public int Elapsed = 7;
    }

    // The same document again, for classes that keep no names and no paths.
    public class Atlas
    {
        public Dictionary<string, Texture2D> Textures;
        public Dictionary<string, Clip> Clips;
    }

    public class Clip
    {
        public Texture2D Texture;
    }
}
