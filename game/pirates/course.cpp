#include "pirates/course.hpp"

#include <butai/core/error.hpp>
#include <cmath>
#include <utility>

namespace isle {

Course::Course(std::vector<Vec2> corners) : corners_(std::move(corners)) {
    if (!corners_.empty()) corners_.push_back(corners_.front());
    for (std::size_t i = 1; i < corners_.size(); ++i) length_ += distance(corners_[i - 1], corners_[i]);
    if (length_ == 0) throw Error("a course must be a polygon or a line");
}

Vec2 Course::at(float along) const {
    along = std::fmod(along, length_);
    for (std::size_t i = 1; i < corners_.size(); ++i) {
        const float leg = distance(corners_[i - 1], corners_[i]);
        if (along < leg) return lerp(corners_[i - 1], corners_[i], along / leg);
        along -= leg;
    }
    return corners_.front();
}

}  // namespace isle
