#pragma once

#include <QComboBox>

namespace nimbridge {

/// A drop-down for choices that may be wider than it is. Closed, it ends a long one with an ellipsis. Open, it is as
/// wide as the longest.
class ChoiceBox : public QComboBox {
public:
    /// As much of the current choice as there is room for.
    QString shownText() const;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace nimbridge
