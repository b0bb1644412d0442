// A selected agent's body, for fitting it to its model while editing.
using UnityEngine;

namespace Wend.Unity
{
    public sealed partial class WendAgent
    {
        void OnDrawGizmosSelected()
        {
            const int Sides = 24;

            // No world is active while editing, so a sprite is the only sign of 2D.
            bool flat = WendWorld.Active != null ? IsFlat : GetComponentInChildren<SpriteRenderer>() != null;
            WendSpace space = flat ? WendSpace.TwoD : WendSpace.ThreeD;
            Vector3 feet = flat ? transform.position : Feet, spoke = Vector3.right * radius, rise = Vector3.up * height;
            Gizmos.color = Color.cyan;
            for (int i = 0; i < Sides; i++)
            {
                Vector3 from = feet + space.Turn(spoke, i * 2 * Mathf.PI / Sides);
                Vector3 to = feet + space.Turn(spoke, (i + 1) * 2 * Mathf.PI / Sides);
                Gizmos.DrawLine(from, to);
                if (flat)
                    continue;
                Gizmos.DrawLine(from + rise, to + rise);
                if (i % (Sides / 4) == 0)
                    Gizmos.DrawLine(from, from + rise);
            }
        }
    }
}
