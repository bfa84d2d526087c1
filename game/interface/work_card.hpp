#pragma once

#include <butai/ui/widget.hpp>
#include <functional>

#include "growth/works.hpp"

namespace isle {

/// A work in the forge's grid: its icon, its grade, and what choosing it would cost.
class WorkCard : public ui::Widget {
public:
    WorkCard(const Services& game, const Work& work, std::function<bool()> open, std::function<void()> chosen);

    const Work& work() const { return *work_; }

    Size measure(const Services& game, float width) const override;
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override;
    ui::Reaction activate() override;

private:
    const Work* work_;
    std::function<bool()> open_;
    std::function<void()> chosen_;
};

}  // namespace isle
