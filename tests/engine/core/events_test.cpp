#include <memory>

#include "butai/core/event_dispatcher.hpp"
#include "support/errors.hpp"

using namespace butai;

namespace {

struct Ping {
    int value = 0;
};
struct Pong {};

TEST(Events, OnceAndAnUnknownCancelKeepTheOrder) {
    EventDispatcher source;
    EventDispatcher other;
    std::string heard;
    source.once<Ping>([&] { heard += 'A'; });
    source.on<Ping>([&] { heard += 'B'; });
    source.on<Pong>([&] { heard += 'x'; });
    source.on<Ping>([&] { heard += 'C'; });
    Subscription{}.cancel();
    other.on<Ping>([] {}).cancel();
    source.emit(Ping{});
    source.emit(Ping{});
    EXPECT_EQ(heard, "ABCBC");
}

TEST(Events, AHandlerMayCancelItselfAndOthersAndSubscribe) {
    EventDispatcher source;
    std::string heard;
    Subscription first;
    Subscription second;
    first = source.on<Ping>([&] {
        first.cancel();
        second.cancel();
        source.on<Ping>([&] { heard += 'N'; });
        heard += 'A';
    });
    second = source.on<Ping>([&] { heard += 'B'; });
    source.on<Ping>([&](const Ping& ping) { heard += std::to_string(ping.value); });
    source.emit(Ping{1});
    source.emit(Ping{2});
    EXPECT_EQ(heard, "A12N");
}

TEST(Events, ListeningEndsWithEitherSide) {
    auto source = std::make_unique<EventDispatcher>();
    auto listener = std::make_unique<EventDispatcher>();
    int heard = 0;
    const Subscription id = listener->listen<Ping>(*source, [&] { ++heard; });
    source->emit(Ping{});
    listener.reset();
    EXPECT_FALSE(source->has_handler<Ping>());
    source->emit(Ping{});
    source.reset();
    id.cancel();
    EXPECT_EQ(heard, 1);
}

TEST(Events, AQuietSourceDropsTheHandlersOfTheDead) {
    EventDispatcher source;
    const auto captured = std::make_shared<int>();
    for (int i = 0; i < 1000; ++i) EventDispatcher().listen<Ping>(source, [captured] {});
    EXPECT_LT(captured.use_count(), 20);
}

TEST(Events, AHandlerMayDestroyTheSource) {
    auto source = std::make_unique<EventDispatcher>();
    std::string heard;
    source->on<Ping>([&] {
        source.reset();
        heard += 'A';
    });
    source->on<Ping>([&] { heard += 'B'; });
    source->emit(Ping{});
    EXPECT_EQ(heard, "A");
}

TEST(Events, EndlessEmittingIsAnErrorAndNoCrash) {
    EventDispatcher source;
    source.on<Ping>([&] { source.emit(Ping{}); });
    EXPECT_ERROR(source.emit(Ping{}), "without end");
}

TEST(Handle, TurnsFalseAndRefusesUse) {
    auto target = std::make_unique<EventDispatcher>();
    const Handle<EventDispatcher> handle = *target;
    EXPECT_EQ(handle.get(), target.get());
    target.reset();
    EXPECT_FALSE(handle);
    EXPECT_ERROR(*handle, "gone");
}

}  // namespace
