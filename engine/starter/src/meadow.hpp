#pragma once

#include <butai/butai.hpp>

/// The scene of every map: it brings the hero, and shows the hearts and coins.
class Meadow : public butai::MapScene {
public:
    using MapScene::MapScene;

protected:
    void set_up() override;
    void render(butai::Canvas& canvas) const override;
};
