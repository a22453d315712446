// Stand-ins with Unity's names, constructors and members.
namespace UnityEngine
{
    public struct Vector2 { public float x, y; public Vector2(float x, float y) => (this.x, this.y) = (x, y); }
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z); }
    public struct Vector4 { public float x, y, z, w; public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w); }
    public struct Quaternion { public float x, y, z, w; public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w); }
    public struct Vector2Int { public int x, y; public Vector2Int(int x, int y) => (this.x, this.y) = (x, y); }
    public struct Vector3Int { public int x, y, z; public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z); }
    public struct RectInt { public int x, y, width, height; public RectInt(int x, int y, int w, int h) => (this.x, this.y, width, height) = (x, y, w, h); }
    public struct Color32 { public byte r, g, b, a; public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a); }
}
