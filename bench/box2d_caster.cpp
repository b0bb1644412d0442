#include "ray_caster.h"

#ifdef WEND_BENCH_BOX2D

#include <box2d/box2d.h>

namespace
{

class Box2dCaster final : public RayCaster, b2RayCastCallback
{
  public:
    explicit Box2dCaster(const std::vector<Prop> &props)
    {
        for (const Prop &prop : props) {
            b2BodyDef body;
            body.position = {prop.center.x, prop.center.y};
            body.angle = prop.angle;
            b2CircleShape circle;
            circle.m_radius = prop.size.x / 2;
            b2PolygonShape box;
            box.SetAsBox(prop.size.x / 2, prop.size.y / 2);
            world.CreateBody(&body)->CreateFixture(
                prop.is_round ? static_cast<b2Shape *>(&circle) : &box, 0);
        }
    }

    float cast(wend_vec from, wend_vec to) override
    {
        nearest = 1;
        world.RayCast(this, {from.x, from.y}, {to.x, to.y});
        return nearest * ray_length;
    }

  private:
    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float fraction) override
    {
        return nearest = fraction;
    }

    b2World world{{0, 0}};
    float nearest = 1;
};

} // namespace

std::unique_ptr<RayCaster> make_box2d_caster(const std::vector<Prop> &props)
{
    return std::make_unique<Box2dCaster>(props);
}

#else

std::unique_ptr<RayCaster> make_box2d_caster(const std::vector<Prop> &)
{
    return nullptr;
}

#endif
