static partial class Checks
{
    public static void EngineTypes()
    {
        var unity = new ForUnity.Tables(Program.Loader("ForUnity")).Shapes.At(0);
        Expect.Equal((unity.Size, unity.Path[1], unity.Plane, unity.Turn), (new UnityEngine.Vector2(1, 2), new UnityEngine.Vector3(4, 5, 6), new UnityEngine.Vector4(1, 2, 3, 4), new UnityEngine.Quaternion(0, 0, 0, 1)));
        Expect.Equal((unity.Cell, unity.Voxel, unity.Box, unity.Tint), (new UnityEngine.Vector2Int(3, -4), new UnityEngine.Vector3Int(1, 2, 3), new UnityEngine.RectInt(0, 8, 32, 16), new UnityEngine.Color32(1, 2, 3, 255)));

        var xna = new ForXna.Tables(Program.Loader("ForXna")).Shapes.At(0);
        Expect.Equal((xna.Size, xna.Path[1], xna.Plane, xna.Turn), (new Microsoft.Xna.Framework.Vector2(1, 2), new Microsoft.Xna.Framework.Vector3(4, 5, 6), new Microsoft.Xna.Framework.Vector4(1, 2, 3, 4), new Microsoft.Xna.Framework.Quaternion(0, 0, 0, 1)));
        Expect.Equal((xna.Cell, xna.Voxel, xna.Box, xna.Tint), (new Microsoft.Xna.Framework.Point(3, -4), new ForXna.Point3(1, 2, 3), new Microsoft.Xna.Framework.Rectangle(0, 8, 32, 16), new Microsoft.Xna.Framework.Color(1, 2, 3, 255)));

        var numerics = new ForNumerics.Tables(Program.Loader("ForNumerics")).Shapes.At(0);
        Expect.Equal((numerics.Size, numerics.Path[1], numerics.Turn), (new System.Numerics.Vector2(1, 2), new System.Numerics.Vector3(4, 5, 6), System.Numerics.Quaternion.Identity));
        Expect.Equal((numerics.Box, numerics.Tint), (new ForNumerics.Rect(0, 8, 32, 16), new ForNumerics.Color(1, 2, 3, 255)));
    }
}

// Stand-ins with the engines' names and constructors.
namespace UnityEngine
{
    public struct Vector2 { public object Parts; public Vector2(float x, float y) => Parts = (x, y); }
    public struct Vector3 { public object Parts; public Vector3(float x, float y, float z) => Parts = (x, y, z); }
    public struct Vector4 { public object Parts; public Vector4(float x, float y, float z, float w) => Parts = (x, y, z, w); }
    public struct Quaternion { public object Parts; public Quaternion(float x, float y, float z, float w) => Parts = (x, y, z, w); }
    public struct Vector2Int { public object Parts; public Vector2Int(int x, int y) => Parts = (x, y); }
    public struct Vector3Int { public object Parts; public Vector3Int(int x, int y, int z) => Parts = (x, y, z); }
    public struct RectInt { public object Parts; public RectInt(int xMin, int yMin, int width, int height) => Parts = (xMin, yMin, width, height); }
    public struct Color32 { public object Parts; public Color32(byte r, byte g, byte b, byte a) => Parts = (r, g, b, a); }
}

namespace Microsoft.Xna.Framework
{
    public struct Vector2 { public object Parts; public Vector2(float x, float y) => Parts = (x, y); }
    public struct Vector3 { public object Parts; public Vector3(float x, float y, float z) => Parts = (x, y, z); }
    public struct Vector4 { public object Parts; public Vector4(float x, float y, float z, float w) => Parts = (x, y, z, w); }
    public struct Quaternion { public object Parts; public Quaternion(float x, float y, float z, float w) => Parts = (x, y, z, w); }
    public struct Point { public object Parts; public Point(int x, int y) => Parts = (x, y); }
    public struct Rectangle { public object Parts; public Rectangle(int x, int y, int width, int height) => Parts = (x, y, width, height); }

    public struct Color
    {
        public object Parts;
        public Color(int r, int g, int b, int alpha) => Parts = (r, g, b, alpha);
        public Color(float r, float g, float b, float alpha) => Parts = (r, g, b, alpha);
    }
}
