using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;

/// <summary>Goes once through a method's instructions, as they are written, without running them.</summary>
internal sealed class MethodWalk
{
    private readonly ReaderScan scan;
    private readonly MethodBase method;
    private readonly Value[] arguments;
    private readonly Nesting outer;
    private readonly List<Instruction> instructions;
    private readonly Dictionary<int, Value> locals = new();
    private readonly Dictionary<int, Value[]> stackAtTarget = new();
    private readonly Value result = new();
    private List<Value> stack = new();

    public MethodWalk(ReaderScan scan, MethodBase method, Value[] arguments, Nesting outer)
    {
        (this.scan, this.method, this.arguments, this.outer) = (scan, method, arguments, outer);
        instructions = Instruction.Of(method);
    }

    public Value Run()
    {
        bool isReached = true;
        foreach (Instruction instruction in instructions)
        {
            Value[] jumped = stackAtTarget.GetValueOrDefault(instruction.Offset) ?? new Value[0];
            if (!isReached)
                stack = jumped.ToList();
            foreach ((Value other, Value own) in jumped.Zip(stack)) // the two sides of a ?:
                other.FlowInto(own);
            Step(instruction);
            if (instruction.IsBranch)
                stackAtTarget[instruction.Operand] = stack.ToArray();
            isReached = instruction.FallsThrough;
        }
        return result;
    }

    private void Step(Instruction instruction)
    {
        if (instruction.Verb is "call" or "callvirt" or "newobj")
        {
            Call(instruction);
            return;
        }
        Value[] taken = Pop(instruction.Verb == "ret" ? stack.Count : instruction.Pops);
        switch (instruction.Verb)
        {
            case "ldarg" or "ldarga":
                stack.Add(arguments[instruction.Slot]);
                break;
            case "ldloc" or "ldloca":
                locals.TryAdd(instruction.Slot, new Value());
                stack.Add(locals[instruction.Slot]);
                break;
            case "stloc":
                locals[instruction.Slot] = taken[0];
                break;
            case "dup":
                stack.AddRange(new[] { taken[0], taken[0] });
                break;
            case "ldstr":
                stack.Add(new Value { Prefix = method.Module.ResolveString(instruction.Operand), IsConstant = true });
                break;
            case "ldfld" or "ldflda":
                stack.Add(ReaderScan.Get(taken[0], instruction.MemberIn(method)));
                break;
            case "stfld":
                ReaderScan.Set(taken[0], instruction.MemberIn(method), taken[1]);
                break;
            case "ldelem" or "ldelema" or "castclass" or "isinst" or "box" or "unbox" or "conv":
                stack.Add(taken[0]);
                break;
            case "stelem" or "stobj" or "stind":
                taken[^1].FlowInto(taken[0]);
                break;
            default:
                Value made = instruction.Verb == "ret" ? result : new Value();
                foreach (Value operand in taken)
                    operand.FlowInto(made);
                if (instruction.Pushes)
                    stack.Add(made);
                break;
        }
    }

    private void Call(Instruction instruction)
    {
        var callee = (MethodBase)instruction.MemberIn(method);
        bool creates = instruction.Code == OpCodes.Newobj;
        Value[] taken = Pop(callee.GetParameters().Length + (callee.IsStatic || creates ? 0 : 1));
        if (creates)
            taken = taken.Prepend(new Value()).ToArray();
        Value made = scan.Call(callee, taken, NestingAt(instruction.Offset));
        if (creates)
            stack.Add(taken[0]);
        else if (callee is MethodInfo function && function.ReturnType != typeof(void))
            stack.Add(made);
    }

    // An exception handler starts with a value that no instruction gave.
    private Value[] Pop(int count)
    {
        while (stack.Count < count)
            stack.Insert(0, new Value());
        Value[] taken = stack.TakeLast(count).ToArray();
        stack.RemoveRange(stack.Count - count, count);
        return taken;
    }

    // A loop ends in a branch back to its start, and is entered by a jump to its test.
    private Nesting NestingAt(int offset)
    {
        List<Instruction> branches = instructions.Where(instruction => instruction.IsBranch).ToList();
        List<int> loopStarts = branches
            .Where(branch => branch.Operand <= offset && offset < branch.Offset)
            .Select(branch => branch.Operand)
            .Distinct()
            .ToList();
        bool isSkippable = branches.Any(branch =>
            loopStarts.All(start => start <= branch.Offset) && branch.Offset < offset && offset < branch.Operand);
        return new Nesting(outer.Loops + loopStarts.Count, isSkippable || outer.Conditional && loopStarts.Count == 0);
    }
}
