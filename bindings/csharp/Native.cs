// What the wrappers share. The calls themselves are generated from the C headers.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Wend
{
    /// <summary>A call was refused. It has left the world as it was.</summary>
    public sealed class WendException : Exception
    {
        public Status Status { get; }

        internal WendException(Status status, string message) : base(message) => Status = status;
    }

    /// <summary>The native library that is loaded.</summary>
    public static unsafe class Library
    {
        public static string Version => Native.Text(Native.wend_version());

        public static string Describe(Status status) => Native.Text(Native.wend_status_text(status));
    }

    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
    const string Library = "__Internal";
#else
        const string Library = "wend";
#endif

        internal static string Text(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
                length++;
            return Encoding.UTF8.GetString(text, length);
        }

        internal static ref T First<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

        internal static ref T First<T>(Span<T> items) => ref MemoryMarshal.GetReference(items);

        // The library cannot know where an array ends.
        internal static void RequireLength(int length, long needed, string name)
        {
            if (length < needed)
                throw new ArgumentException($"It has {length} items, but needs {needed}.", name);
        }
    }

    internal sealed class WorldHandle : SafeHandle
    {
        public WorldHandle() : base(IntPtr.Zero, true)
        {
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.wend_world_destroy(handle);
            return true;
        }
    }

    // It keeps its world's memory alive, so the two may be disposed or finalized in any order.
    internal sealed class QueryHandle : SafeHandle
    {
        WorldHandle world;

        public QueryHandle() : base(IntPtr.Zero, true)
        {
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal void Hold(WorldHandle owner)
        {
            bool held = false;
            owner.DangerousAddRef(ref held);
            world = owner;
        }

        protected override bool ReleaseHandle()
        {
            Native.wend_query_destroy(handle);
            world?.DangerousRelease();
            return true;
        }
    }
}
