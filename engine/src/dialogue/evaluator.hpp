#pragma once

#include "dialogue/program.hpp"
#include "dialogue/standard_functions.hpp"

namespace butai::detail {

/// Works out expressions, and counts the work so that an endless loop stops.
class Evaluator {
public:
    explicit Evaluator(const ScriptWorld& world) : world_(world) {}

    Value value(const Expression& expression);
    std::vector<Value> values(const std::vector<Expression>& expressions);
    bool truth(const Expression& expression) { return value(expression).as_bool(); }
    /// Throws if the script takes the variable for another type than `value` has.
    void check_variable(const std::string& name, const Value& value) const;

    /// Throws once there has been more than `ScriptLimits::work` since `rest`.
    void spend(std::size_t work);
    void rest() { work_ = 0; }

private:
    Value unrounded(const Expression& expression);
    Value variable(const std::string& name) const;
    Value call(const Expression& expression);

    ScriptWorld world_;
    std::size_t work_ = 0;
};

}  // namespace butai::detail
