// frogjump through P/Invoke: mcs Frog.cs && mono Frog.exe
using System;
using System.Linq;
using System.Runtime.InteropServices;

static class Frog
{
    // A C bool is one byte, and C# would marshal four.
    [DllImport("frogjump", CallingConvention = CallingConvention.Cdecl)]
    static extern int frog_check(int[] stones, UIntPtr len, IntPtr options, out byte crosses);

    [DllImport("frogjump", CallingConvention = CallingConvention.Cdecl)]
    static extern int frog_shortest_route(int[] stones, UIntPtr len, IntPtr options,
        [Out] int[] route, UIntPtr capacity, out UIntPtr routeLen);

    // Declared as a string, the library's static text would be freed.
    [DllImport("frogjump", CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr frog_status_message(int status);

    static void Require(int status)
    {
        if (status != 0)
            throw new ArgumentException(Marshal.PtrToStringAnsi(frog_status_message(status)));
    }

    static void Solve(params int[] stones)
    {
        var len = (UIntPtr)stones.Length;
        Require(frog_check(stones, len, IntPtr.Zero, out byte crosses));
        var route = new int[stones.Length];
        Require(frog_shortest_route(stones, len, IntPtr.Zero, route, len, out UIntPtr routeLen));
        string positions = string.Concat(route.Take((int)routeLen).Select(stone => " " + stone));
        Console.WriteLine((crosses != 0 ? "true" : "false") + positions);
    }

    static void Main()
    {
        Solve(0, 1, 3, 5, 6, 8, 12, 17);
        Solve(0, 1, 2, 3, 4, 8, 9, 11);
        try
        {
            Solve(0, 3, 1);
        }
        catch (ArgumentException error)
        {
            Console.WriteLine("error: " + error.Message);
        }
    }
}
