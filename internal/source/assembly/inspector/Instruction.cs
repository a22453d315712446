using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;

/// <summary>One instruction of a method. The operand of a branch is the offset of its target.</summary>
internal sealed record Instruction(int Offset, OpCode Code, int Operand)
{
    private static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
        .Select(field => (OpCode)field.GetValue(null)!)
        .ToDictionary(code => code.Value);

    /// <summary>The name without its variant: ldloc for ldloc.s and ldloc.1.</summary>
    public string Verb => Code.Name!.Split('.')[0];

    /// <summary>The number of the argument or the local variable.</summary>
    public int Slot => char.IsDigit(Code.Name![^1]) ? Code.Name[^1] - '0' : Operand;

    public bool IsBranch => Code.FlowControl is FlowControl.Branch or FlowControl.Cond_Branch;
    public bool FallsThrough => Code.FlowControl is not (FlowControl.Branch or FlowControl.Return or FlowControl.Throw);

    // A behaviour is named for what it takes or gives: Popref_popi, Push1_push1.
    public int Pops => Code.StackBehaviourPop is StackBehaviour.Pop0 or StackBehaviour.Varpop
        ? 0
        : Code.StackBehaviourPop.ToString().Split('_').Length;
    public bool Pushes => Code.StackBehaviourPush != StackBehaviour.Push0;

    public static List<Instruction> Of(MethodBase method)
    {
        const byte Prefix = 0xFE;
        byte[] bytes = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
        var instructions = new List<Instruction>();
        for (int at = 0; at < bytes.Length;)
        {
            OpCode code = Codes[bytes[at] == Prefix ? (short)(Prefix << 8 | bytes[at + 1]) : bytes[at]];
            int operandAt = at + code.Size;
            int next = operandAt + OperandSize(code, bytes, operandAt);
            int operand = code.OperandType switch
            {
                OperandType.ShortInlineBrTarget => next + (sbyte)bytes[operandAt],
                OperandType.InlineBrTarget => next + BitConverter.ToInt32(bytes, operandAt),
                OperandType.InlineSwitch => next + BitConverter.ToInt32(bytes, next - 4), // its last case
                OperandType.ShortInlineVar => bytes[operandAt],
                OperandType.InlineVar => BitConverter.ToUInt16(bytes, operandAt),
                _ => next - operandAt == 4 ? BitConverter.ToInt32(bytes, operandAt) : 0,
            };
            instructions.Add(new Instruction(at, code, operand));
            at = next;
        }
        return instructions;
    }

    private static int OperandSize(OpCode code, byte[] bytes, int at) => code.OperandType switch
    {
        OperandType.InlineNone => 0,
        OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
        OperandType.InlineVar => 2,
        OperandType.InlineI8 or OperandType.InlineR => 8,
        OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(bytes, at),
        _ => 4,
    };

    public MemberInfo MemberIn(MethodBase method) => method.Module.ResolveMember(
        Operand,
        method.DeclaringType!.GetGenericArguments(),
        method.IsGenericMethod ? method.GetGenericArguments() : null)!;
}
