using System;
using System.IO;
using System.Linq;

static class Program
{
    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding();
        UnityEngine.Resources.Folder = arguments[0];
        var data = StaticData.Load(UnityEngine.Resources.Load<UnityEngine.TextAsset>("StaticDatas").bytes);
        var lines = Game.Bestiary(data).Concat(Game.Shop(2, 1)).Concat(Game.Shop(9, 9)).Append(Game.Describe(1002)).Append(Game.Describe(7));
        foreach (string line in lines) Console.Write(line + "\n");
    }
}

// Stand-ins for the little that the generated code uses of Unity.
namespace UnityEngine
{
    class TextAsset { public byte[] bytes; }

    static class Resources
    {
        public static string Folder;

        public static T Load<T>(string path) where T : TextAsset, new() => new T { bytes = File.ReadAllBytes(Path.Combine(Folder, path + ".bytes")) };
    }

    enum RuntimeInitializeLoadType { SubsystemRegistration }

    class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType when) { }
    }
}
