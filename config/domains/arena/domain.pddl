; version: 1
; What actions do in Alexa Arena's office. Predicates are those of objects.yaml, and those listed
; in docs/domains.md, so they need no declaration here.
; An action's name begins with the body's verb, and its first parameter is that verb's target.
; What cannot be undone costs more, so that a plan takes such a step only when it has to.
(define (domain arena)
  (:requirements :adl :action-costs)
  (:functions (total-cost))

  ; Carrying

  (:action pickup
    :parameters (?x ?r)
    :precondition (and (portable ?x) (in ?x ?r) (hand-empty) (not (keeper ?r)) (not (shut ?r))
                       (not (sparking ?r)) (not (sparking ?x)))
    :effect (and (holding ?x) (not (hand-empty)) (not (in ?x ?r))
                 (when (yields ?r ?x) (not (laden ?r)))
                 (when (not (yields ?r ?x)) (not (full ?r)))))

  (:action place
    :parameters (?r ?x)
    :precondition (and (portable ?x) (fits ?x ?r) (holding ?x) (not (portable ?r)) (not (full ?r))
                       (not (shut ?r)) (not (sparking ?r)))
    :effect (and (in ?x ?r) (hand-empty) (not (holding ?x))
                 (when (single ?r) (full ?r))
                 (when (and (infectable ?r) (virus_disk ?x) (not (broken ?x))) (infected ?r))
                 (when (and (infectable ?r) (antivirus_disk ?x) (not (broken ?x)))
                       (not (infected ?r)))))

  (:action place-on-dish
    :parameters (?r ?x ?under)
    :precondition (and (portable ?x) (portable ?r) (fits ?x ?r) (holding ?x) (not (full ?r))
                       (in ?r ?under) (not (shut ?under)))
    :effect (and (in ?x ?r) (hand-empty) (not (holding ?x)) (when (single ?r) (full ?r))))

  (:action open
    :parameters (?r)
    :precondition (and (openable ?r) (not (open ?r)) (not (sparking ?r)))
    :effect (and (open ?r) (not (shut ?r))))

  (:action close
    :parameters (?r)
    :precondition (and (openable ?r) (not (freezer ?r)) (open ?r) (not (sparking ?r)))
    :effect (and (not (open ?r)) (shut ?r)))

  (:action toggle-on
    :parameters (?m)
    :precondition (and (switch ?m) (not (on ?m)) (not (broken ?m)) (not (sparking ?m))
                       (not (unpowered ?m)) (not (overloaded ?m)) (not (holding ?m)))
    :effect (when (not (momentary ?m)) (on ?m)))

  (:action toggle-off
    :parameters (?m)
    :precondition (and (switch ?m) (on ?m) (not (sparking ?m)) (not (unpowered ?m))
                       (not (overloaded ?m)) (not (holding ?m)))
    :effect (not (on ?m)))

  ; Heating and chilling

  (:action toggle-heat
    :parameters (?m)
    :precondition (and (heater ?m) (not (open ?m)) (not (broken ?m)) (not (sparking ?m))
                       (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (forall (?x)
              (and (when (and (heatable ?x) (fits ?x ?m) (in ?x ?m)) (and (hot ?x) (not (cold ?x))))
                   (when (and (virus_disk ?x) (fits ?x ?m) (in ?x ?m)) (broken ?x)))))

  (:action toggle-laser
    :parameters (?computer ?laser ?shelf ?tip ?board ?panel)
    :precondition (and (laser_computer ?computer) (laser ?laser) (laser_shelf ?shelf)
                       (laser_tip ?tip) (in ?tip ?laser) (not (broken ?tip))
                       (circuit_board ?board) (in ?board ?laser)
                       (control_panel ?panel) (in ?panel ?laser)
                       (not (on ?laser)) (not (broken ?laser)) (not (overloaded ?laser))
                       (not (broken ?computer)) (not (sparking ?computer))
                       (not (unpowered ?computer)) (not (overloaded ?computer)))
    :effect (and (just-run ?laser)
                 (forall (?x)
                   (and (when (and (heatable ?x) (in ?x ?shelf)) (and (hot ?x) (not (cold ?x))))
                        (when (and (virus_disk ?x) (in ?x ?shelf)) (broken ?x))))
                 (increase (total-cost) 3)))

  (:action close-freezer
    :parameters (?m)
    :precondition (and (freezer ?m) (open ?m) (not (sparking ?m)))
    :effect (and (not (open ?m)) (shut ?m)
                 (forall (?x)
                   (when (and (chillable ?x) (fits ?x ?m) (in ?x ?m) (not (unpowered ?m))
                              (not (broken ?m)))
                         (and (cold ?x) (not (hot ?x)))))))

  (:action toggle-freeze-ray
    :parameters (?computer ?ray ?shelf)
    :precondition (and (freeze_computer ?computer) (freeze_ray ?ray) (freeze_shelf ?shelf)
                       (not (on ?ray)) (not (broken ?ray)) (not (overloaded ?ray))
                       (not (broken ?computer)) (not (sparking ?computer))
                       (not (unpowered ?computer)) (not (overloaded ?computer)))
    :effect (and (just-run ?ray)
                 (forall (?x)
                   (when (and (chillable ?x) (in ?x ?shelf)) (and (cold ?x) (not (hot ?x)))))
                 (increase (total-cost) 3)))

  ; Machines that a computer works

  (:action toggle-start
    :parameters (?computer ?m)
    :precondition (and (control_computer ?computer) (lifter ?m) (works ?computer ?m) (not (on ?m))
                       (not (broken ?m)) (not (overloaded ?m))
                       (not (broken ?computer)) (not (sparking ?computer))
                       (not (unpowered ?computer)) (not (overloaded ?computer)))
    :effect (and (on ?m) (shut ?m)))

  (:action toggle-stop
    :parameters (?computer ?m)
    :precondition (and (control_computer ?computer) (machine ?m) (works ?computer ?m) (on ?m)
                       (not (broken ?m)) (not (overloaded ?m))
                       (not (broken ?computer)) (not (sparking ?computer))
                       (not (unpowered ?computer)) (not (overloaded ?computer)))
    :effect (and (not (on ?m)) (not (shut ?m))))

  ; Changing things

  (:action toggle-repair
    :parameters (?m)
    :precondition (and (time_machine ?m) (full ?m) (not (open ?m)) (not (broken ?m))
                       (not (sparking ?m)) (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (forall (?x)
              (when (and (portable ?x) (fits ?x ?m) (in ?x ?m))
                    (and (not (broken ?x)) (not (eaten ?x))))))

  (:action toggle-recolour
    :parameters (?button ?m ?c)
    :precondition (and (colour_button ?button) (colour_changer ?m) (hue ?c) (colour ?button ?c)
                       (full ?m) (not (broken ?m)) (not (overloaded ?m))
                       (not (sparking ?button)) (not (unpowered ?button)))
    :effect (and (just-run ?m)
                 (forall (?x) (when (and (portable ?x) (in ?x ?m)) (and (colour ?x ?c) (painted ?x))))
                 (forall (?x ?old)
                   (when (and (hue ?old) (portable ?x) (in ?x ?m) (not (= ?old ?c)))
                         (not (colour ?x ?old))))
                 (increase (total-cost) 3)))

  (:action break
    :parameters (?x ?hammer ?r)
    :precondition (and (breakable ?x) (hammer ?hammer) (holding ?hammer) (not (broken ?x))
                       (in ?x ?r) (not (shut ?r)))
    :effect (and (broken ?x) (increase (total-cost) 5)))

  (:action toggle-print
    :parameters (?m ?cartridge ?x)
    :precondition (and (printer ?m) (cartridge ?cartridge) (portable ?x) (prints ?cartridge ?x)
                       (absent ?x) (in ?cartridge ?m) (not (laden ?m)) (not (broken ?m))
                       (not (sparking ?m)) (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (and (not (absent ?x)) (made ?x) (in ?x ?m) (laden ?m) (increase (total-cost) 12)))

  (:action toggle-print-anything
    :parameters (?m ?cartridge)
    :precondition (and (printer ?m) (cartridge ?cartridge) (in ?cartridge ?m) (not (laden ?m))
                       (not (broken ?m)) (not (sparking ?m)) (not (unpowered ?m))
                       (not (overloaded ?m)))
    :effect (and (laden ?m) (increase (total-cost) 13)))

  (:action toggle-toast
    :parameters (?m ?bread ?x)
    :precondition (and (toaster ?m) (bread_slice ?bread) (toast ?x) (absent ?x) (in ?bread ?m)
                       (not (broken ?m)) (not (sparking ?m)) (not (unpowered ?m))
                       (not (overloaded ?m)))
    :effect (and (not (absent ?x)) (made ?x) (in ?x ?m) (gone ?bread) (not (in ?bread ?m))
                 (increase (total-cost) 12)))

  (:action toggle-make-carrot
    :parameters (?m ?item ?x)
    :precondition (and (carrot_machine ?m) (expendable ?item) (carrot ?x) (absent ?x) (in ?item ?m)
                       (not (wanted ?item)) (not (broken ?m)) (not (sparking ?m))
                       (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (and (not (absent ?x)) (made ?x) (in ?x ?m) (gone ?item) (not (in ?item ?m))
                 (increase (total-cost) 70)))

  (:action toggle-make-carrot-of-anything
    :parameters (?m ?item ?x)
    :precondition (and (carrot_machine ?m) (portable ?item) (carrot ?x) (absent ?x) (in ?item ?m)
                       (not (wanted ?item)) (not (broken ?m)) (not (sparking ?m))
                       (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (and (not (absent ?x)) (made ?x) (in ?x ?m) (gone ?item) (not (in ?item ?m))
                 (increase (total-cost) 180)))

  ; Liquids and the like

  (:action fill
    :parameters (?sink ?x)
    :precondition (and (sink ?sink) (fillable ?x) (on ?sink) (holding ?x) (empty ?x)
                       (not (broken ?x)))
    :effect (and (filled ?x water) (not (empty ?x))))

  (:action clean
    :parameters (?sink ?x)
    :precondition (and (sink ?sink) (portable ?x) (on ?sink) (holding ?x) (dirty ?x))
    :effect (not (dirty ?x)))

  (:action pour
    :parameters (?to ?from ?s)
    :precondition (and (vessel ?from) (portable ?from) (substance ?s) (not (= ?to ?from))
                       (or (fillable ?to)
                           (and (coffee_maker ?to) (or (= ?s water) (= ?s beans)))
                           (and (coffee_unmaker ?to) (= ?s coffee)))
                       (holding ?from) (filled ?from ?s) (empty ?to) (not (broken ?to))
                       (not (sparking ?to)))
    :effect (and (filled ?to ?s) (not (empty ?to)) (not (filled ?from ?s)) (empty ?from)
                 (increase (total-cost) 5)))

  (:action pour-on-top
    :parameters (?to ?from ?s ?under)
    :precondition (and (vessel ?from) (portable ?from) (substance ?s) (substance ?under)
                       (mixes ?s ?under) (not (= ?to ?from))
                       (or (fillable ?to) (coffee_maker ?to))
                       (holding ?from) (filled ?from ?s) (filled ?to ?under) (not (sparking ?to)))
    :effect (and (filled ?to ?s) (not (filled ?from ?s)) (empty ?from) (increase (total-cost) 5)))

  (:action pour-away
    :parameters (?sink ?from)
    :precondition (and (sink ?sink) (vessel ?from) (portable ?from) (holding ?from)
                       (not (empty ?from)))
    :effect (and (empty ?from) (forall (?s) (when (substance ?s) (not (filled ?from ?s))))
                 (increase (total-cost) 2)))

  (:action toggle-brew
    :parameters (?m)
    :precondition (and (coffee_maker ?m) (not (broken ?m)) (not (sparking ?m))
                       (not (unpowered ?m)) (not (overloaded ?m)))
    :effect (forall (?x)
              (when (and (fillable ?x) (fits ?x ?m) (in ?x ?m) (empty ?x) (not (broken ?x))
                         (filled ?m water) (filled ?m beans))
                    (and (filled ?x coffee) (not (empty ?x))
                         (not (filled ?m water)) (not (filled ?m beans)) (empty ?m)))))

  (:action toggle-unbrew
    :parameters (?m ?x)
    :precondition (and (coffee_unmaker ?m) (coffee_beans ?x) (absent ?x) (filled ?m coffee)
                       (not (full ?m)) (not (broken ?m)) (not (sparking ?m)) (not (unpowered ?m))
                       (not (overloaded ?m)))
    :effect (and (not (absent ?x)) (made ?x) (in ?x ?m) (full ?m) (not (filled ?m coffee))
                 (empty ?m) (increase (total-cost) 5)))

  ; Power. Nothing shows which fuse box feeds a device, so one in the same room is tried first.

  (:action toggle-fuse-on
    :parameters (?lever ?box)
    :precondition (and (fuse_box ?box) (lever ?lever) (in ?lever ?box) (open ?box) (not (on ?box)))
    :effect (and (on ?box)
                 (forall (?m) (when (and (same-room ?box ?m) (not (tripped ?box)))
                                    (not (unpowered ?m))))))

  (:action toggle-fuse-off
    :parameters (?lever ?box)
    :precondition (and (fuse_box ?box) (lever ?lever) (in ?lever ?box) (open ?box) (on ?box))
    :effect (and (not (on ?box)) (tripped ?box) (increase (total-cost) 2)))

  (:action toggle-power-on-from-afar
    :parameters (?lever ?box ?m)
    :precondition (and (fuse_box ?box) (lever ?lever) (in ?lever ?box) (open ?box) (not (on ?box))
                       (unpowered ?m) (not (tripped ?box)) (not (same-room ?box ?m)))
    :effect (and (on ?box) (not (unpowered ?m)) (increase (total-cost) 30)))

  (:action toggle-power-off
    :parameters (?lever ?box ?m)
    :precondition (and (fuse_box ?box) (lever ?lever) (in ?lever ?box) (open ?box) (on ?box)
                       (machine ?m) (not (fuse_box ?m)) (not (unpowered ?m)) (same-room ?box ?m))
    :effect (and (not (on ?box)) (unpowered ?m) (not (sparking ?m)) (not (overloaded ?m))
                 (not (on ?m)) (when (lifter ?m) (not (shut ?m))) (increase (total-cost) 30)))

  (:action toggle-power-off-from-afar
    :parameters (?lever ?box ?m)
    :precondition (and (fuse_box ?box) (lever ?lever) (in ?lever ?box) (open ?box) (on ?box)
                       (machine ?m) (or (sparking ?m) (overloaded ?m)) (not (same-room ?box ?m)))
    :effect (and (not (on ?box)) (not (sparking ?m)) (not (overloaded ?m))
                 (increase (total-cost) 200)))
)
