#include "ray_caster.h"

#ifdef WEND_BENCH_EMBREE

#include <algorithm>
#include <embree3/rtcore.h>
#include <numeric>
#include <stdexcept>

namespace
{

class EmbreeCaster final : public RayCaster
{
  public:
    explicit EmbreeCaster(const Level &level)
    {
        const size_t count = level.corners.size();
        RTCGeometry mesh = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        auto *corners = static_cast<wend_vec *>(rtcSetNewGeometryBuffer(
            mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(wend_vec), count));
        auto *indices = static_cast<uint32_t *>(rtcSetNewGeometryBuffer(
            mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(uint32_t), count / 3));
        if (!corners || !indices)
            throw std::runtime_error(level.name + ": Embree did not take the triangles");
        std::copy(level.corners.begin(), level.corners.end(), corners);
        std::iota(indices, indices + count, 0);
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene.get(), mesh);
        rtcReleaseGeometry(mesh);
        rtcCommitScene(scene.get());
        rtcInitIntersectContext(&context);
    }

    float cast(wend_vec from, wend_vec to) override
    {
        RTCRayHit found{{from.x, from.y, from.z, 0, to.x - from.x, to.y - from.y, to.z - from.z, 0,
                         1, UINT32_MAX, 0, 0},
                        {}};
        found.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene.get(), &context, &found);
        return found.ray.tfar * ray_length;
    }

  private:
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{rtcNewDevice("threads=1"),
                                                                     rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{rtcNewScene(device.get()),
                                                                  rtcReleaseScene};
    RTCIntersectContext context{};
};

} // namespace

std::unique_ptr<RayCaster> make_embree_caster(const Level &level)
{
    return std::make_unique<EmbreeCaster>(level);
}

#else

std::unique_ptr<RayCaster> make_embree_caster(const Level &)
{
    return nullptr;
}

#endif
