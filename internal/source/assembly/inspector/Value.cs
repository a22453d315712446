using System.Collections.Generic;

/// <summary>A value in a reader's code, of which is known only where it comes from and where it goes.</summary>
internal sealed class Value
{
    private readonly List<(Value Holder, string? Member)> flows = new();

    /// <summary>The constant that it is, or that its text starts with.</summary>
    public string Prefix { get; set; } = "";
    public bool IsConstant { get; set; }
    /// <summary>The member that it was taken from, or first put in.</summary>
    public Origin Origin { get; set; } = new();

    public void FlowInto(Value holder, string? member = null) => flows.Add((holder, member));

    /// <summary>The members that it ends up in, and those that their objects end up in.</summary>
    public SortedSet<string> Destinations()
    {
        var members = new SortedSet<string>();
        var seen = new HashSet<Value> { this };
        var waiting = new Stack<Value>(seen);
        while (waiting.TryPop(out Value? value))
        {
            foreach ((Value holder, string? member) in value.flows)
            {
                if (member != null)
                    members.Add(member);
                if (seen.Add(holder))
                    waiting.Push(holder);
            }
        }
        return members;
    }
}

internal sealed class Origin
{
    public string? Class { get; set; }
    public string? Member { get; set; }
    /// <summary>The number of the read that gave it, from 1.</summary>
    public int Read { get; set; }
}

/// <summary>Where an instruction lies: in how many loops, and whether the innermost may skip it.</summary>
internal sealed record Nesting(int Loops, bool Conditional);

/// <summary>A call that takes bytes from the file.</summary>
internal sealed class Read
{
    public Read(string call, string type, Nesting nesting) => (Call, Type, Nesting) = (call, type, nesting);

    public string Call { get; }
    public string Type { get; }
    public Nesting Nesting { get; }
    public SortedSet<string> Into => Result.Destinations();

    internal Value Result { get; } = new();
}

/// <summary>A call that loads another asset.</summary>
internal sealed record Load(string Type, string Prefix, bool IsConstant, bool Conditional, Origin Origin);
