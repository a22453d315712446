// As much of MonoGame as the tests touch, with the same names.

namespace Microsoft.Xna.Framework
{
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) => (X, Y) = (x, y); }
    public struct Vector3 { public float X, Y, Z; public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z); }
    public struct Point { public int X, Y; public Point(int x, int y) => (X, Y) = (x, y); }
    public struct Plane { public Vector3 Normal; public float D; }

    public struct Rectangle
    {
        public int X, Y, Width, Height;
        public Rectangle(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);
    }

    public struct Color
    {
        public int R, G, B, A;
        public Color(int r, int g, int b, int a) => (R, G, B, A) = (r, g, b, a);
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class Texture2D { public string Name = ""; }
}
