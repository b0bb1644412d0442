// What the Scene view shows of a running world.
using System.Collections.Generic;
using UnityEngine;

namespace Wend.Unity
{
    public sealed partial class WendWorld
    {
        [Header("Gizmos")]
        [SerializeField] bool drawOutlines = true;
        [SerializeField] bool drawRoutes = true;
        [SerializeField] bool drawMesh = false;

        readonly List<DrawItem> lines = new List<DrawItem>();

        void OnDrawGizmos()
        {
            DrawPart parts = drawMesh ? DrawPart.Mesh : 0;
            if (drawOutlines)
                parts |= DrawPart.Walls | DrawPart.Obstacles | DrawPart.Areas | DrawPart.Links;
            if (drawRoutes)
                parts |= DrawPart.Agents | DrawPart.Routes | DrawPart.Feelers;
            if (world == null || parts == 0)
                return;

            // An agent's mesh exists already, where the default profile's might have to be baked.
            Id viewer = Id.None;
            foreach (ulong id in agents.Keys)
            {
                viewer = (Id)id;
                break;
            }
            world.Draw(lines, parts, Id.None, viewer);
            foreach (DrawItem line in lines)
            {
                uint rgba = line.Color;
                Gizmos.color = new Color32((byte)(rgba >> 24), (byte)(rgba >> 16), (byte)(rgba >> 8), (byte)rgba);
                Gizmos.DrawLine(line.A.ToVector3(), line.B.ToVector3());
            }
        }
    }
}
